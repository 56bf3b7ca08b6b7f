// The quick way through a usual board. A depth-first walk waits for memory and mispredicts a branch at nearly every
// cell. Going breadth first, each cell is independent of the last, and the loop branches only to end. A word's paths are
// all as long as each other, so they come up in the walk's own order, and the same one is first. The step along an arc
// and the writing of a visit repeat the walk's on purpose: a shared function for the step made solving slower.
//
// Sets of cells are the bits of one number. The queue holds the visits that have untried cells to go on to.

import type { Board } from '../../board/board.ts';
import { ARC_SIZE, countBits, FIRST_ARC, RANK, TILE_MASK } from '../../dawg/arc-table.ts';
import { NONE } from '../../dawg/graph.ts';
import { PADDED } from './padded-board.ts';
import { LETTERS_SHIFT, MAX_NEW_VISITS, numberPerVisit, ROOT, VISITS, WORD_ENDS } from './visits.ts';

const MAX_CELLS = 32;

/** A mask of tiles is turned into a set of cells in five parts, of this many bits each. */
const PART_BITS = 6;
const PART_SIZE = 1 << PART_BITS;
const PART_MASK = PART_SIZE - 1;

const TABLES = {
  /** By part and then by its bits, the cells that have one of those tiles. */
  cellsWith: new Int32Array(5 * PART_SIZE),
  neighboursOf: new Int32Array(MAX_CELLS),
  queue: numberPerVisit(),
  /** By visit, the cells of its path. */
  usedBy: numberPerVisit(),
} as const;

export interface Sweep {
  steps: number;
  wordEndCount: number;
}

/**
 * Visits every path on the board, which has been padded. Undefined if the board is too large, has a cell
 * that is not one plain tile, or has more paths than there is room for.
 */
export function sweep(board: Board, arcs: Int32Array, minLength: number): Sweep | undefined {
  if (!fillTables(board)) return undefined;
  const { cellsWith, neighboursOf, queue, usedBy } = TABLES;
  const { earlierTiles, neighbourCounts, sizes } = PADDED;
  const { cellOf, previousOf, arcOf, rankOf, sizeOf, untriedOf } = VISITS;
  const wordEnds = WORD_ENDS;
  const tooShort = (minLength << LETTERS_SHIFT) - 1;
  untriedOf[ROOT] = cellsMatching(cellsWith, arcs[arcOf[ROOT] + TILE_MASK]);
  queue[0] = ROOT;
  let head = 0;
  let tail = oneIfAny(untriedOf[ROOT]);
  let steps = board.cells.length;
  let wordEndCount = 0;

  for (let visit = ROOT + 1; head < tail; visit++) {
    if (visit > MAX_NEW_VISITS) return undefined;
    const previous = queue[head];
    const untried = untriedOf[previous];
    const taken = untried & -untried;
    untriedOf[previous] = untried ^ taken;
    head += oneIfAny(untried ^ taken) ^ 1;

    const cell = 31 - Math.clz32(taken);
    const from = arcOf[previous];
    const arc = (arcs[from + FIRST_ARC] >> 1) + countBits(arcs[from + TILE_MASK] & earlierTiles[cell]) * ARC_SIZE;
    const size = sizeOf[previous] + sizes[cell];
    const used = usedBy[previous] | taken;
    const onward = cellsMatching(cellsWith, arcs[arc + TILE_MASK]) & neighboursOf[cell] & ~used;
    cellOf[visit] = cell;
    previousOf[visit] = previous;
    arcOf[visit] = arc;
    rankOf[visit] = rankOf[previous] + arcs[arc + RANK];
    sizeOf[visit] = size;
    untriedOf[visit] = onward;
    usedBy[visit] = used;
    steps += neighbourCounts[cell];
    wordEnds[wordEndCount] = visit;
    wordEndCount += arcs[arc + FIRST_ARC] & ((tooShort - size) >>> 31);
    queue[tail] = visit;
    tail += oneIfAny(onward);
  }
  return { steps, wordEndCount };
}

function oneIfAny(bits: number): number {
  return (bits | (0 - bits)) >>> 31;
}

function cellsMatching(cellsWith: Int32Array, tiles: number): number {
  return (
    cellsWith[tiles & PART_MASK] |
    cellsWith[PART_SIZE + ((tiles >> PART_BITS) & PART_MASK)] |
    cellsWith[2 * PART_SIZE + ((tiles >> (2 * PART_BITS)) & PART_MASK)] |
    cellsWith[3 * PART_SIZE + ((tiles >> (3 * PART_BITS)) & PART_MASK)] |
    cellsWith[4 * PART_SIZE + ((tiles >> (4 * PART_BITS)) & PART_MASK)]
  );
}

/** Returns whether the board is one that can be swept. */
function fillTables({ rows, columns, cells }: Board): boolean {
  if (cells.length > MAX_CELLS) return false;
  const { cellsWith, neighboursOf } = TABLES;
  cellsWith.fill(0);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      const { tiles } = cells[cell];
      if (tiles.length === 0) continue;
      if (PADDED.earlierTiles[cell] === NONE) return false;
      cellsWith[Math.floor(tiles[0] / PART_BITS) * PART_SIZE + (1 << (tiles[0] % PART_BITS))] |= 1 << cell;
      const self = 1 << cell;
      const inRow = self | (column > 0 ? self >>> 1 : 0) | (column < columns - 1 ? self << 1 : 0);
      neighboursOf[cell] = inRow | (row > 0 ? inRow >>> columns : 0) | (row < rows - 1 ? inRow << columns : 0);
    }
  }
  for (let index = 0; index < cellsWith.length; index++) {
    const bits = index & PART_MASK;
    cellsWith[index] = cellsWith[index - bits + (bits & -bits)] | cellsWith[index - (bits & -bits)];
  }
  return true;
}
