// A cheap upper bound on a word's score. Most words can't be among the best, and are then only counted.
import { MAX_SQUARES_ACROSS, RACK_SIZE } from '../games.ts';
import { EMPTY } from '../tile-text.ts';
import { crossTimes, crossValue, letterTimes, line, tiles, values, wordTimes } from './line.ts';
import { rack, worthHeld } from './rack.ts';

// By span of the line, worked out when a first word fills it: the load of the line that this is for, the word's factor,
// and the most that it can score besides its new tiles' plain values.
const SPANS = (MAX_SQUARES_ACROSS + 1) ** 2;
const loads = new Float64Array(SPANS);
const factors = new Float64Array(SPANS);
const extras = new Float64Array(SPANS);

export function ceilingOf(start: number, end: number, held: number, bingo: number): number {
  const span = start * (MAX_SQUARES_ACROSS + 1) + end;
  if (loads[span] !== line.loads) describe(span, start, end, bingo);
  return extras[span] + factors[span] * worthHeld[rack.whole ^ held];
}

function describe(span: number, start: number, end: number, bingo: number): void {
  let laid = 0;
  let sum = 0;
  let times = 1;
  let crossings = 0;
  for (let at = start; at < end; at++) {
    if (tiles[at] !== EMPTY) sum += values[tiles[at]];
    else {
      laid++;
      sum += rack.topValue * (letterTimes[at] - 1);
      times *= wordTimes[at];
      crossings += (crossValue[at] + rack.topValue * letterTimes[at]) * crossTimes[at];
    }
  }
  loads[span] = line.loads;
  factors[span] = times;
  // A single tile may be no play at all, so it is always looked at.
  extras[span] =
    laid === 1 && (end - start === 1 || line.isDown)
      ? Infinity
      : sum * times + crossings + (laid === RACK_SIZE ? bingo : 0);
}
