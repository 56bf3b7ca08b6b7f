// The board as the search sees it: a grid of "squares" with a border around it, so that a neighbour is always a fixed
// offset away. There is only one grid, on which a search lays its board out each time that it runs.
import { NONE } from '../dawg/graph.ts';
import { bitOf, NO_BIT, SHARED_BIT } from './arc-table.ts';
import { type Board, MAX_SIDE } from './board.ts';
import { LETTERS_SHIFT } from './trail.ts';

export const STRIDE = MAX_SIDE + 2;

const CELLS = MAX_SIDE * MAX_SIDE;

export const SQUARES = {
  /** To the eight neighbours, in the order in which they are tried. */
  offsets: Int32Array.of(-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1),
  /** By square, the mask bit of its cell's first tile, or NO_BIT while it is on the border, blocked or on the path. */
  bits: new Int32Array(STRIDE * STRIDE),
  cellAt: new Int32Array(STRIDE * STRIDE),
  // The rest are by cell.
  squareOf: new Int32Array(CELLS),
  /** Its bit, whether or not it is on the path. */
  ownBits: new Int32Array(CELLS),
  /** For a cell of one tile that has a bit of its own, a mask of the tiles before that one. Otherwise NONE. */
  earlierTiles: new Int32Array(CELLS),
  neighbourCounts: new Int32Array(CELLS),
  /** What it adds to a path's size in the trail. */
  sizes: new Int32Array(CELLS),
} as const;

export function layOut({ rows, columns, cells }: Board): void {
  const { bits, cellAt, squareOf, ownBits, earlierTiles, neighbourCounts, sizes } = SQUARES;
  bits.fill(NO_BIT, 0, (rows + 2) * STRIDE);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const { tiles, letters } = cells[cell];
      const square = (row + 1) * STRIDE + column + 1;
      const bit = tiles.length > 0 ? bitOf(tiles[0]) : NO_BIT;
      bits[square] = bit;
      cellAt[square] = cell;
      squareOf[cell] = square;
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
  const isOnBoard = (square: number) =>
    square % STRIDE >= 1 && square % STRIDE <= columns && square >= STRIDE && square < (rows + 1) * STRIDE;
  const squares = path.map((cell) => SQUARES.squareOf[cell]);
  let count = cells.length - 1 - path[0];
  for (let step = 1; step < path.length; step++) {
    for (const offset of SQUARES.offsets) {
      const neighbour = squares[step - 1] + offset;
      if (neighbour > squares[step] && isOnBoard(neighbour)) count++;
    }
  }
  return count;
}
