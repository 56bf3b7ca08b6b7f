// Cells that the game has painted as found. No word lies partly on them, and the word that does may be in no dictionary.
import { type CellSet, cellsIn, holds, overlap } from './cell-sets.ts';
import { MIN_THEME_LETTERS } from './likelihood.ts';
import type { Piece } from './pieces.ts';
import type { Shape } from './shape.ts';
import { byRate, spangramsOn, textOf } from './spangram.ts';

/** More than any word of the dictionary costs, and less than two. */
const UNKNOWN_WORD = 19;
const MAX_UNKNOWN_CELLS = 16;

export function keepsTo(groups: readonly CellSet[], cells: CellSet): boolean {
  return groups.every((group) => holds(group, cells) || !overlap(group, cells));
}

/** Each patch of one colour as a single word, read as well as its letters allow. */
export function patchesOf(groups: readonly CellSet[], pieces: readonly Piece[], shape: Shape): Piece[] {
  return groups
    .flatMap((group) => shape.patchesOf(group))
    .flatMap((patch) => {
      const size = cellsIn(patch).length;
      if (size < MIN_THEME_LETTERS || size > MAX_UNKNOWN_CELLS) return [];
      const [best] = spangramsOn(patch, byRate(pieces), shape, Infinity).spangrams.sort((a, b) => a.cost - b.cost);
      if (!best || best.parts.length === 1) return [];
      return { ...patch, word: textOf(best), size, routes: [best], asTheme: UNKNOWN_WORD, asPart: UNKNOWN_WORD };
    });
}
