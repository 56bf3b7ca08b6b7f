// A set of cells is the bits of one number, and a set of tiles likewise.

const MAX_CELLS = 64;
const LANES = 16;

/**
 * A path's key is the sum of its cells' `keyStep` and its arcs' ranks. So each word has its own, and they are in the
 * order of the results: the most letters first, and then by rank.
 */
export const LETTERS_SHIFT = 25;
export const ROOT_KEY = 63 << LETTERS_SHIFT;

export function lettersOf(key: i32): i32 {
  return 63 - (key >> LETTERS_SHIFT);
}

@unmanaged
export class Cell {
  neighbours!: u64;
  points!: f64;
  wordFactor!: f64;
  /** The set of the tiles that come before its first. */
  earlierTiles!: u32;
  /** The set of its second tile, which most cells don't have. */
  secondTile!: u32;
  keyStep!: i32;
  neighbourCount!: i32;
  /** Two UTF-16 units, of which the first may be unused. */
  text!: u32;
  textBytes!: u32;
}

const CELL_SHIFT = 6;
const CELLS = memory.data(MAX_CELLS << CELL_SHIFT, 64);
/** By cell, which byte of a set of tiles holds its first, and its bit in that byte. A blocked cell has no byte. */
const TILE_BYTES = memory.data(MAX_CELLS, LANES);
const TILE_BITS = memory.data(MAX_CELLS, LANES);

export let cellCount: i32 = 0;

export function cellAt(index: usize): Cell {
  return changetype<Cell>(CELLS + (index << CELL_SHIFT));
}

export function startBoard(rows: i32, columns: i32): void {
  cellCount = rows * columns;
  for (let first = 0; first < MAX_CELLS; first += LANES) {
    v128.store(first, i8x16.splat(-1), TILE_BYTES);
    v128.store(first, i8x16.splat(1), TILE_BITS);
  }
  let self: u64 = 1;
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++, self <<= 1) {
      const inRow = self | (column > 0 ? self >> 1 : 0) | (column < columns - 1 ? self << 1 : 0);
      const around = inRow | (row > 0 ? inRow >> columns : 0) | (row < rows - 1 ? inRow << columns : 0);
      cellAt(index).neighbours = around ^ self;
      cellAt(index).neighbourCount = popcnt(around ^ self) as i32;
    }
  }
}

/** For each cell that isn't blocked. A second tile that it lacks is -1. */
export function setCell(index: i32, tile: i32, second: i32, text: u32, letters: i32, points: f64, factor: f64): void {
  const cell = cellAt(index);
  cell.earlierTiles = (1 << tile) - 1;
  cell.secondTile = second < 0 ? 0 : 1 << second;
  cell.keyStep = -letters << LETTERS_SHIFT;
  cell.text = text > 0xffff ? text : text << 16;
  cell.textBytes = text > 0xffff ? 4 : 2;
  cell.points = points;
  cell.wordFactor = factor;
  store<u8>(index, tile >> 3, TILE_BYTES);
  store<u8>(index, (1 as u32) << (tile & 7), TILE_BITS);
}

/** The cells that start with one of the tiles. `count` is `cellCount`, which a loop does better to hold itself. */
export function cellsWith(tiles: u32, count: i32): u64 {
  const set = i32x4.splat(tiles);
  let cells = matches(set, 0);
  if (count > LANES) {
    cells |= matches(set, LANES);
    if (count > 2 * LANES) cells |= matches(set, 2 * LANES) | matches(set, 3 * LANES);
  }
  return cells;
}

function matches(set: v128, first: u32): u64 {
  const bits = v128.load(first, TILE_BITS);
  const held = v128.and(i8x16.swizzle(set, v128.load(first, TILE_BYTES)), bits);
  return (i8x16.bitmask(i8x16.eq(held, bits)) as u32 as u64) << first;
}
