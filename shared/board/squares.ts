// The board as the search sees it: a grid of "squares" with a border around it, so that a neighbour is always a fixed
// offset away. There is only one grid, on which a search lays its board out each time that it runs.
import { bitOf, NO_BIT, SHARED_BIT } from './arc-table.ts';
import { type Board, MAX_SIDE } from './board.ts';

export const STRIDE = MAX_SIDE + 2;

/** The fields of a square's `facts`, after its bit. It is PLAIN when its cell is one tile with a mask bit of its own. */
export const BIT_MASK = 31;
export const PLAIN = 32;
export const NEIGHBOURS_SHIFT = 6;
export const LETTERS_SHIFT = 10;

export const SQUARES = {
  /** To the eight neighbours, in the order in which they are tried. */
  offsets: Int32Array.of(-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1),
  /** The mask bit of each square's first tile, or NO_BIT while it is on the border, blocked or on the path. */
  bits: new Int32Array(STRIDE * STRIDE),
  facts: new Int32Array(STRIDE * STRIDE),
  cellAt: new Int32Array(STRIDE * STRIDE),
  squareOf: new Int32Array(MAX_SIDE * MAX_SIDE),
} as const;

export function layOut({ rows, columns, cells }: Board): void {
  const { bits, facts, cellAt, squareOf } = SQUARES;
  bits.fill(NO_BIT, 0, (rows + 2) * STRIDE);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const { tiles, letters } = cells[cell];
      const square = (row + 1) * STRIDE + column + 1;
      const bit = tiles.length > 0 ? bitOf(tiles[0]) : NO_BIT;
      const plain = tiles.length === 1 && bit < SHARED_BIT ? PLAIN : 0;
      const neighbours = spanAround(row, rows) * spanAround(column, columns) - 1;
      bits[square] = bit;
      facts[square] = bit | plain | (neighbours << NEIGHBOURS_SHIFT) | (letters << LETTERS_SHIFT);
      cellAt[square] = cell;
      squareOf[cell] = square;
    }
  }
}

/** How many of a line and the two beside it are on the board. */
function spanAround(line: number, lines: number): number {
  return Math.min(line + 1, lines - 1) - Math.max(line - 1, 0) + 1;
}

/** How many candidates the cells of a path have, and the board has as starts, that come after the path's own. */
export function candidatesAfter(path: readonly number[], { rows, columns, cells }: Board): number {
  const isOnBoard = (square: number) =>
    square % STRIDE >= 1 && square % STRIDE <= columns && square >= STRIDE && square < (rows + 1) * STRIDE;
  let count = cells.length - 1 - SQUARES.cellAt[path[0]];
  for (let step = 1; step < path.length; step++) {
    for (const offset of SQUARES.offsets) {
      const neighbour = path[step - 1] + offset;
      if (neighbour > path[step] && isOnBoard(neighbour)) count++;
    }
  }
  return count;
}
