// Outlines may give only part of a board, or more than it, so its edges are moved until they fit its letters.

import { MAX_SIDE } from '../board/board.ts';
import { type BoardBox, cellBox } from '../grids/board-box.ts';
import { type Box, boxOf, contains, extentOf, median, ratio } from '../grids/glyph.ts';
import { type CellMatch, CLEAR_DISTANCE, LETTER_DISTANCE } from './read-cell.ts';
import type { Pixels } from './regions.ts';

const SAMPLED_CELLS = 7;
const EDGES = [
  { edge: 'top', isRow: true, outward: -1 },
  { edge: 'bottom', isRow: true, outward: 1 },
  { edge: 'left', isRow: false, outward: -1 },
  { edge: 'right', isRow: false, outward: 1 },
] as const;

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The cells of the board that the guess is part of. Undefined if a few of them show that it is no board. */
export function matchesAround(
  guess: BoardBox,
  image: Pixels,
  match: (cell: Box) => CellMatch | undefined,
): (CellMatch | undefined)[][] | undefined {
  const known = new Map<string, CellMatch | undefined>();
  const whole = boxOf({ left: 0, top: 0, width: image.width, height: image.height });
  function matchAt(row: number, column: number): CellMatch | undefined {
    const [key, cell] = [`${row} ${column}`, cellBox(guess, row, column)];
    if (!known.has(key)) known.set(key, contains(whole, cell) ? match(cell) : undefined);
    return known.get(key);
  }

  const sampled = range(0, SAMPLED_CELLS - 1).flatMap((index) => {
    const cell = Math.floor(((index + 0.5) * guess.rows * guess.columns) / SAMPLED_CELLS);
    const found = matchAt(Math.floor(cell / guess.columns), cell % guess.columns);
    return found && found.nearest < LETTER_DISTANCE ? found : [];
  });
  if (sampled.length * 3 < SAMPLED_CELLS) return undefined;
  const size = median(sampled.map(extentOf));

  /** A letter of the board's size, in the middle of its cell. */
  function belongs(row: number, column: number, distance: number): boolean {
    const [found, cell] = [matchAt(row, column), cellBox(guess, row, column)];
    const middle = { ...cell, width: cell.width * 0.4, height: cell.height * 0.4 };
    return !!found && found.nearestLetter < distance && contains(middle, found) && ratio(extentOf(found), size) < 1.6;
  }

  const span = { top: 0, bottom: guess.rows - 1, left: 0, right: guess.columns - 1 };
  /** It takes a line of clear letters to add one, and a line with no letter at all to drop one. */
  function move({ edge, isRow, outward }: (typeof EDGES)[number]): boolean {
    const places = isRow ? range(span.left, span.right) : range(span.top, span.bottom);
    const lettersOn = (line: number, distance: number) =>
      places.filter((place) => (isRow ? belongs(line, place, distance) : belongs(place, line, distance))).length;
    if (lettersOn(span[edge] + outward, CLEAR_DISTANCE) * 2 > places.length) span[edge] += outward;
    else if (lettersOn(span[edge], LETTER_DISTANCE) === 0) span[edge] -= outward;
    else return false;
    return true;
  }
  const hasRoom = () => span.bottom > span.top && span.right > span.left;
  for (let round = 0; round < MAX_SIDE; round++) {
    if (EDGES.filter((edge) => hasRoom() && move(edge)).length === 0) break;
  }
  if (!hasRoom()) return undefined;
  return range(span.top, span.bottom).map((row) => range(span.left, span.right).map((column) => matchAt(row, column)));
}
