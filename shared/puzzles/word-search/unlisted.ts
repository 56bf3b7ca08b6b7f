// Finds the dictionary's words, for a grid that comes without a list.
import { groupBy } from '../../collections.ts';
import { COMMON_LEVEL } from '../../commonness.ts';
import type { Dictionary } from '../../dawg/dictionary.ts';
import { edgeFor, NONE, rootOf } from '../../dawg/graph.ts';
import type { Sliced } from '../../slices.ts';
import type { Lines } from './grid.ts';
import type { FoundLine } from './listed.ts';

const STARTS_PER_SLICE = 4096;

/** Every place of every word. */
export function* findUnlisted(lines: Lines, { graph, tileSet }: Dictionary, minLength: number): Sliced<FoundLine[]> {
  const { text } = lines;
  const texts = tileSet.letters.map((tile) => tile.text);
  // By the code of their first character. There are several where a tile such as CH starts as another does.
  const tilesBy: number[][] = [];
  for (const [tile, letters] of texts.entries())
    tilesBy[letters.charCodeAt(0)] = [...(tilesBy[letters.charCodeAt(0)] ?? []), tile];

  const found: FoundLine[] = [];
  function follow(node: number, start: number, at: number, letters: number): void {
    const path = letters >= minLength && graph.endsWord[node] && lines.pathOf(start, at);
    if (path) found.push({ word: text.slice(start, at), path });
    for (const tile of tilesBy[text.charCodeAt(at)] ?? []) {
      const { length } = texts[tile];
      const edge = length === 1 || text.startsWith(texts[tile], at) ? edgeFor(graph, node, tile) : NONE;
      if (edge !== NONE) follow(graph.targets[edge], start, at + length, letters + tileSet.lettersIn(tile));
    }
  }
  for (let start = 0; start < text.length; start++) {
    if (start % STARTS_PER_SLICE === 0) yield start / text.length;
    follow(rootOf(graph), start, start, 0);
  }
  return found;
}

/**
 * Each word once. Common words come first, and then long ones, since filler letters spell short words by chance. One
 * that lies wholly inside a longer one counts as common only if that does, and comes after all that stand alone.
 */
export function likeliestFirst(found: readonly FoundLine[], levelOf: (word: string) => number): FoundLine[] {
  const byCell = new Map<number, Rated[]>();
  const rated = found
    .toSorted((a, b) => b.path.length - a.path.length)
    .map(({ word, path }): Rated => {
      const last = path[path.length - 1];
      const outer = (byCell.get(path[0]) ?? []).filter(
        (each) => each.path.length > path.length && each.path.includes(last),
      );
      const level = levelOf(word);
      const isCommon = level >= COMMON_LEVEL && outer.every((each) => each.isCommon);
      const own = { word, path, level, isCommon, isInside: outer.length > 0 };
      for (const cell of path) byCell.get(cell)?.push(own) ?? byCell.set(cell, [own]);
      return own;
    })
    .sort(
      (a, b) =>
        Number(b.isCommon) - Number(a.isCommon) ||
        Number(a.isInside) - Number(b.isInside) ||
        b.path.length - a.path.length ||
        b.level - a.level,
    );
  return [...groupBy(rated, ({ word }) => word).values()].map(([{ word, path }]) => ({ word, path }));
}

interface Rated extends FoundLine {
  level: number;
  isCommon: boolean;
  isInside: boolean;
}
