import type { Dictionary } from '../dawg/dictionary.ts';
import { measure, rootOf } from '../dawg/graph.ts';
import { excerpt, fail } from '../errors.ts';
import { runInSlices, type Sliced, type SliceOptions } from '../slices.ts';
import type { TileSet } from '../tiles/tile-set.ts';

export interface QueryOptions extends SliceOptions {
  /** In letters. There is no minimum or maximum by default. */
  minLength?: number;
  maxLength?: number;
  /** How many results to pass over, and how many to return at most. By default, all are returned. */
  offset?: number;
  limit?: number;
}

export interface Page<Match> {
  words: Match[];
  hasMore: boolean;
}

/** Reads a word tile by tile. A step that returns undefined rules out every word that starts that way. */
export interface Matcher<State> {
  start: State;
  /** It accepts no word of fewer tiles, so branches that end sooner are left out. */
  minTiles?: number;
  step(state: State, tile: number): State | undefined;
  accepts(state: State, tiles: readonly number[]): boolean;
}

const EDGES_PER_SLICE = 1 << 13;

/** One page of what the matchers accept: all of the first one's words in tile order, then the next one's. */
export async function query<State, Match>(
  dictionary: Dictionary,
  matchers: readonly Matcher<State>[],
  describe: (tiles: readonly number[]) => Match,
  options: QueryOptions,
): Promise<Page<Match>> {
  const { minLength = 0, maxLength = Infinity, offset = 0, limit = Infinity } = options;
  for (const [name, value] of Object.entries({ minLength, maxLength, offset, limit })) {
    if (!(value >= 0 && Math.floor(value) === value)) fail('badCount', { name, value: excerpt(`${value}`) });
  }
  const { firstEdge, endsWord, tiles, targets } = dictionary.graph;
  const { tileSet } = dictionary;
  const root = rootOf(dictionary.graph);

  const heights = matchers.some(({ minTiles }) => minTiles) ? measure(dictionary.graph).heights : [];

  function* walk(): Sliced<Page<Match>> {
    const words: Match[] = [];
    let [found, edgesSeen] = [0, 0];
    for (const [index, { start, minTiles, step, accepts }] of matchers.entries()) {
      const word: number[] = [];
      const stack = [{ node: root, edge: firstEdge[root], state: start, letters: 0 }];
      while (stack.length > 0) {
        if (++edgesSeen % EDGES_PER_SLICE === 0)
          yield (index + (word[0] ?? 0) / tileSet.letters.length) / matchers.length;
        const top = stack[stack.length - 1];
        if (top.edge === firstEdge[top.node + 1]) {
          stack.pop();
          word.pop();
          continue;
        }
        const [tile, node] = [tiles[top.edge], targets[top.edge++]];
        if (minTiles && word.length + 1 + heights[node] < minTiles) continue;
        const letters = top.letters + tileSet.lettersIn(tile);
        const state = letters <= maxLength ? step(top.state, tile) : undefined;
        if (state === undefined) continue;
        word.push(tile);
        stack.push({ node, edge: firstEdge[node], state, letters });
        if (!endsWord[node] || letters < minLength || !accepts(state, word) || found++ < offset) continue;
        if (words.length === limit) return { words, hasMore: true };
        words.push(describe(word));
      }
    }
    return { words, hasMore: false };
  }
  return runInSlices(walk(), options);
}

export const ANY_TILE = -1;
export const ANY_TILES = -2;

const MAX_QUERY_CHARACTERS = 256;
const WILDCARDS = new Map([
  ['?', ANY_TILE],
  ['*', ANY_TILES],
]);

/** Tiles, and those of the wildcards that are allowed. A space parts letters that would otherwise be one tile. */
export function tokensOf(text: string, tileSet: TileSet, allowed: '' | '?' | '?*'): number[] {
  if (text.length > MAX_QUERY_CHARACTERS) fail('queryTooLong', { limit: MAX_QUERY_CHARACTERS });
  return (text.match(/[?*]|[^?*\s]+/g) ?? []).flatMap((part) => {
    const tokens = WILDCARDS.has(part) && allowed.includes(part) ? WILDCARDS.get(part) : tileSet.encode(part);
    return tokens ?? fail('queryNotLetters', { text: excerpt(part) });
  });
}
