// Finds the words of a list.
import { BLOCKED } from '../../board/board-text.ts';
import type { Sliced } from '../../slices.ts';
import type { Lines } from './grid.ts';

export interface FoundLine {
  word: string;
  path: number[];
}

const WORDS_PER_SLICE = 1024;

/** In the list's order. A word that is there twice takes the place that longer words cover least of: CAR is not CARPET's. */
export function* findListed(lines: Lines, words: readonly string[]): Sliced<FoundLine[]> {
  const covered = new Set<number>();
  const coveredOf = (path: number[]) => path.filter((cell) => covered.has(cell)).length;
  const paths = new Map<string, number[]>();
  for (const [index, word] of words.toSorted((a, b) => b.length - a.length).entries()) {
    if (index % WORDS_PER_SLICE === 0) yield index / words.length;
    const [path] = lines.pathsOf(word).sort((a, b) => coveredOf(a) - coveredOf(b));
    if (!path) continue;
    paths.set(word, path);
    for (const cell of path) covered.add(cell);
  }
  return words.flatMap((word) => {
    const path = paths.get(word);
    return path ? { word, path } : [];
  });
}

export interface NearMiss {
  word: string;
  /** The one cell that differs, and what the word needs there. */
  cell: number;
  letter: string;
}

const ALPHABET = 26;
/** How many near misses the filler letters may be expected to give, for one to be worth pointing at. */
const MOST_BY_CHANCE = 0.25;

/** Where a missing word is, but for one cell, if there is just one such place and it is unlikely to be chance. */
export function nearMissOf(lines: Lines, word: string): NearMiss | undefined {
  const { text } = lines;
  if ((text.length * word.length) / ALPHABET ** (word.length - 1) > MOST_BY_CHANCE) return undefined;
  const half = word.length >> 1;
  const misses = new Map<number, NearMiss>();
  // One half of the word is there whole.
  for (const [part, offset] of [
    [word.slice(0, half), 0],
    [word.slice(half), half],
  ] as const) {
    for (let at = text.indexOf(part, offset); at !== -1; at = text.indexOf(part, at + 1)) {
      const start = at - offset;
      const [wrong, ...more] = [...Array(word.length).keys()].filter((index) => text[start + index] !== word[index]);
      const cell = lines.cellAt(start + wrong);
      const isInside = wrong > 0 && wrong < word.length - 1;
      // A hole inside the word is a letter that wasn't read. At its end, the word has only run out of line.
      if (more.length === 0 && cell >= 0 && (isInside || text[start + wrong] !== BLOCKED))
        misses.set(cell, { word, cell, letter: word[wrong] });
    }
  }
  return misses.size === 1 ? [...misses.values()][0] : undefined;
}
