// A visit is a search's entering a cell at the end of some path, and is an index into the arrays below. Each points to
// the visit before it, so together they are a tree of paths. That tree is the search's stack and also spells its words,
// so the hot loops copy no path. There is only one, which holds nothing from one run of a search to the next.
import { MAX_WORD_TILES } from '../../limits.ts';

/** The visit before the first cell of every path. */
export const ROOT = 0;
/** How many visits a search may add before it has to pause. */
export const MAX_NEW_VISITS = 8192;
/** A size is a count of letters, shifted by this much, plus a count of cells. */
export const LETTERS_SHIFT = 8;
export const CELL_COUNT_MASK = (1 << LETTERS_SHIFT) - 1;

const numberPerVisit = () => new Int32Array(1 + MAX_WORD_TILES + MAX_NEW_VISITS);

export const VISITS = {
  cellOf: numberPerVisit(),
  previousOf: numberPerVisit(),
  /** Where its path leads in the arc table. */
  arcOf: numberPerVisit(),
  /** That of the first word that starts with its path. */
  rankOf: numberPerVisit(),
  sizeOf: numberPerVisit(),
  /** The ways on from it that are still to be tried. */
  untriedOf: numberPerVisit(),
} as const;

/** The new visits at which a word ends. */
export const WORD_ENDS = numberPerVisit();

/** The visits from the first cell to this one. */
export function pathTo(last: number): number[] {
  const path: number[] = [];
  for (let visit = last; visit !== ROOT; visit = VISITS.previousOf[visit]) path.push(visit);
  return path.reverse();
}

/** For each array of `VISITS`, its numbers along one path. */
export type SavedPath = number[][];

export function savePath(last: number): SavedPath {
  const path = pathTo(last);
  return Object.values(VISITS).map((numbers) => path.map((visit) => numbers[visit]));
}

/** Starts the tree with the path, and returns its last visit. */
export function restorePath(saved: SavedPath): number {
  for (const [field, numbers] of Object.values(VISITS).entries()) numbers.set(saved[field], ROOT + 1);
  const last = ROOT + saved[0].length;
  for (let visit = last; visit !== ROOT; visit--) VISITS.previousOf[visit] = visit - 1;
  return last;
}
