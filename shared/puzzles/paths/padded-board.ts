// The board as the search sees it: its cells in "slots" with a border of empty ones around them, so that a neighbour is
// always a fixed offset away. There is only one set of slots, which a search fills each time that it runs.

import { type Board, MAX_SIDE } from '../../board/board.ts';
import { bitOf, NO_BIT, SHARED_BIT } from '../../dawg/arc-table.ts';
import { NONE } from '../../dawg/graph.ts';
import { LETTERS_SHIFT } from './visits.ts';

export const STRIDE = MAX_SIDE + 2;

const CELLS = MAX_SIDE * MAX_SIDE;

export const PADDED = {
  /** To the eight neighbours, in the order in which they are tried. */
  offsets: Int32Array.of(-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1),
  /** By slot, the mask bit of its cell's first tile, or NO_BIT while it is on the border, blocked or on the path. */
  bits: new Int32Array(STRIDE * STRIDE),
  cellAt: new Int32Array(STRIDE * STRIDE),
  // The rest are by cell.
  slotOf: new Int32Array(CELLS),
  /** Its bit, whether or not it is on the path. */
  ownBits: new Int32Array(CELLS),
  /** For a cell of one tile that has a bit of its own, a mask of the tiles before that one. Otherwise NONE. */
  earlierTiles: new Int32Array(CELLS),
  neighbourCounts: new Int32Array(CELLS),
  /** What it adds to a visit's size. */
  sizes: new Int32Array(CELLS),
} as const;

export function pad({ rows, columns, cells }: Board): void {
  const { bits, cellAt, slotOf, ownBits, earlierTiles, neighbourCounts, sizes } = PADDED;
  bits.fill(NO_BIT, 0, (rows + 2) * STRIDE);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const { tiles, letters } = cells[cell];
      const slot = (row + 1) * STRIDE + column + 1;
      const bit = tiles.length > 0 ? bitOf(tiles[0]) : NO_BIT;
      bits[slot] = bit;
      cellAt[slot] = cell;
      slotOf[cell] = slot;
      ownBits[cell] = bit;
      earlierTiles[cell] = tiles.length === 1 && bit < SHARED_BIT ? (1 << bit) - 1 : NONE;
      neighbourCounts[cell] = spanAround(row, rows) * spanAround(column, columns) - 1;
      sizes[cell] = (letters << LETTERS_SHIFT) + 1;
    }
  }
}

/** How many of a line and the two beside it are on the board. */
function spanAround(line: number, lines: number): number {
  return Math.min(line + 1, lines - 1) - Math.max(line - 1, 0) + 1;
}

/** How many candidates the cells of a path have, and the board has as starts, that come after the path's own. */
export function candidatesAfter(path: readonly number[], { rows, columns, cells }: Board): number {
  const isOnBoard = (slot: number) =>
    slot % STRIDE >= 1 && slot % STRIDE <= columns && slot >= STRIDE && slot < (rows + 1) * STRIDE;
  const slots = path.map((cell) => PADDED.slotOf[cell]);
  let count = cells.length - 1 - path[0];
  for (let step = 1; step < path.length; step++) {
    for (const offset of PADDED.offsets) {
      const neighbour = slots[step - 1] + offset;
      if (neighbour > slots[step] && isOnBoard(neighbour)) count++;
    }
  }
  return count;
}
