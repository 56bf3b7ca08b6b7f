// The cells that a search has entered since it last paused, as a tree. Each is a "stop", which is an index into the
// arrays below. The trail is the search's stack, and also spells its words, so the hot loops copy no path.
// There is only one, which holds nothing from one run of a search to the next.
import { MAX_WORD_TILES } from '../limits.ts';

/** The stop before the first cell of every path. */
export const ORIGIN = 0;
/** How many stops a search may add before it has to pause. */
export const MAX_NEW_STOPS = 8192;
/** A size is a count of letters, shifted by this much, plus a count of cells. */
export const LETTERS_SHIFT = 8;
export const CELL_COUNT_MASK = (1 << LETTERS_SHIFT) - 1;

export const numberPerStop = () => new Int32Array(1 + MAX_WORD_TILES + MAX_NEW_STOPS);

export const TRAIL = {
  cellOf: numberPerStop(),
  previousOf: numberPerStop(),
  /** Where its path leads in the arc table. */
  arcOf: numberPerStop(),
  /** That of the first word that starts with its path. */
  rankOf: numberPerStop(),
  sizeOf: numberPerStop(),
  /** The ways on from it that are still to be tried. */
  untriedOf: numberPerStop(),
} as const;

/** The new stops at which a word ends. */
export const WORD_ENDS = numberPerStop();

/** The stops from the first cell to this one. */
export function pathTo(last: number): number[] {
  const path: number[] = [];
  for (let stop = last; stop !== ORIGIN; stop = TRAIL.previousOf[stop]) path.push(stop);
  return path.reverse();
}

/** For each of the trail's arrays, its numbers along one path. */
export type SavedPath = number[][];

export function savePath(last: number): SavedPath {
  const path = pathTo(last);
  return Object.values(TRAIL).map((numbers) => path.map((stop) => numbers[stop]));
}

/** Starts the trail with the path, and returns its last stop. */
export function restorePath(saved: SavedPath): number {
  for (const [field, numbers] of Object.values(TRAIL).entries()) numbers.set(saved[field], ORIGIN + 1);
  const last = ORIGIN + saved[0].length;
  for (let stop = last; stop !== ORIGIN; stop--) TRAIL.previousOf[stop] = stop - 1;
  return last;
}
