// The cells that a search has entered since it last paused, as a tree. Each is a "stop" with the fields below, and is
// named by its offset. The trail is the search's stack, and also spells its words, so the hot loop copies no path.
// There is only one, which holds nothing from one run of a search to the next.
import { MAX_WORD_TILES } from '../limits.ts';

export const SQUARE = 0;
export const PREVIOUS = 1;
/** These two are sums over the path. Its rank is that of the first word that starts with it. */
export const WORD_RANK = 2;
export const LETTERS = 3;
/** These two are set only on a stop that the search goes on from. */
export const ARC = 4;
export const UNTRIED = 5;
export const STOP_SIZE = 6;

/** The stop before the first cell of every path. */
export const ORIGIN = 0;
/** How many stops a search may add before it has to pause. */
export const MAX_NEW_STOPS = 4096;

export const TRAIL = {
  stops: new Int32Array((1 + MAX_WORD_TILES + MAX_NEW_STOPS) * STOP_SIZE),
  /** The new stops at which a word ends. */
  wordEnds: new Int32Array(MAX_NEW_STOPS + 1),
} as const;

/** The stops from the first cell to this one. */
export function pathTo(last: number): number[] {
  const path: number[] = [];
  for (let stop = last; stop !== ORIGIN; stop = TRAIL.stops[stop + PREVIOUS]) path.push(stop);
  return path.reverse();
}

/** A trail of nothing but the path to a stop, which is what a search needs to go on later. */
export function copyOfPath(last: number): Int32Array {
  const path = [ORIGIN, ...pathTo(last)];
  const copy = new Int32Array(path.length * STOP_SIZE);
  path.forEach((stop, index) => {
    copy.set(TRAIL.stops.subarray(stop, stop + STOP_SIZE), index * STOP_SIZE);
    copy[index * STOP_SIZE + PREVIOUS] = (index - 1) * STOP_SIZE;
  });
  return copy;
}
