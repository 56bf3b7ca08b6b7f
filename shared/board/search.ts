import type { Dictionary } from '../dawg/dictionary.ts';
import { NONE } from '../dawg/graph.ts';
import { MAX_WORD_TILES } from '../limits.ts';
import {
  ARC_SIZE,
  arcAfter,
  arcTableOf,
  bitOf,
  countBits,
  FIRST_ARC,
  NO_BIT,
  RANK,
  SHARED_BIT,
  TILE_MASK,
} from './arc-table.ts';
import { type Board, MAX_SIDE } from './board.ts';
import { Finds, type FoundWord } from './finds.ts';
import type { Rules } from './rules.ts';

// The board lies on a grid of "squares" with a border around it, so that a neighbour is always a fixed offset away.
// `bits` has, for each square, the mask bit of its cell's first tile, or NO_BIT while the square can't be entered:
// it is on the border, blocked, or on the path. Shifting a node's tile mask by the bits of the eight neighbours
// gives, without a branch, the directions that are worth trying. The path is an explicit stack, so the search can
// pause anywhere.
//
// Steps are counted in bulk: entering a cell counts all of its neighbours at once. The count therefore runs ahead
// of the true one, which is worked out only near the limit. At the end the two agree.

const STRIDE = MAX_SIDE + 2;
const SQUARES = STRIDE * STRIDE;
const OFFSETS = Int32Array.of(-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1);

/** Fields of a square's `facts`. A square is PLAIN when its cell is one tile with a mask bit of its own. */
const BIT_MASK = 31;
const PLAIN = 32;
const NEIGHBOURS_SHIFT = 6;
const LETTERS_SHIFT = 10;

/** What each level of the stack restores: the untried directions, the arc, the rank and the letter count. */
const FRAME_SIZE = 4;

class Workspace {
  readonly bits = new Int32Array(SQUARES).fill(NO_BIT);
  readonly facts = new Int32Array(SQUARES);
  readonly cellAt = new Int16Array(SQUARES);
  readonly squareOf = new Int32Array(MAX_SIDE * MAX_SIDE);
  readonly path = new Int32Array(MAX_WORD_TILES + 1);
  readonly frames = new Int32Array((MAX_WORD_TILES + 1) * FRAME_SIZE);
  readonly finds = new Finds();
}

/** Allocating typed arrays takes longer than searching a small board, so a finished search hands its own on. */
let spareWorkspace: Workspace | undefined;

export interface SearchLimits {
  minLength: number;
  /** Infinity for no limit. */
  maxSteps: number;
}

export interface SearchOutcome {
  words: FoundWord[];
  steps: number;
  complete: boolean;
}

/** A depth-first search that is run by calling `advance` until it returns true, and then `finish`. */
export class Search {
  readonly #dictionary: Dictionary;
  readonly #arcs: Int32Array;
  readonly #board: Board;
  readonly #limits: SearchLimits;
  readonly #workspace = spareWorkspace ?? new Workspace();
  #steps: number;
  #nextStart = 0;
  #depth = 0;

  constructor(dictionary: Dictionary, board: Board, limits: SearchLimits) {
    spareWorkspace = undefined;
    this.#dictionary = dictionary;
    this.#arcs = arcTableOf(dictionary.graph);
    this.#board = board;
    this.#limits = limits;
    this.#steps = board.cells.length;
    this.#workspace.finds.reset(dictionary.wordCount);
    this.#workspace.frames.fill(0, 0, FRAME_SIZE)[1] = this.#arcs.length - ARC_SIZE;
    this.#layOutBoard();
  }

  /** From 0 to 1: the share of the start cells or of the step limit, whichever is further on. */
  get progress(): number {
    const starts = Math.max(0, this.#nextStart - 1) / this.#board.cells.length;
    return Math.min(1, Math.max(starts, this.#steps / this.#limits.maxSteps));
  }

  /** Searches for about `budget` steps, which must fit in 30 bits. Returns whether the search is over. */
  advance(budget: number): boolean {
    const { bits, facts, squareOf, path, frames, finds } = this.#workspace;
    const arcs = this.#arcs;
    const cellCount = this.#board.cells.length;
    const { minLength, maxSteps } = this.#limits;
    const stepsToLimit = Math.min(maxSteps - this.#steps, 2 ** 30) | 0;
    let steps = 0;
    let depth = this.#depth;
    let directions = frames[depth * FRAME_SIZE];
    let isOver = false;

    while (steps < budget) {
      const frame = depth * FRAME_SIZE;
      let square: number;
      if (directions !== 0) {
        square = path[depth - 1] + OFFSETS[31 - Math.clz32(directions & -directions)];
        directions &= directions - 1;
      } else if (depth > 0) {
        square = path[--depth];
        bits[square] = facts[square] & BIT_MASK;
        directions = frames[frame - FRAME_SIZE];
        continue;
      } else if (this.#nextStart < cellCount) {
        square = squareOf[this.#nextStart++];
        if (((arcs[frames[1] + TILE_MASK] >>> bits[square]) & 1) === 0) continue;
      } else {
        isOver = true;
        break;
      }
      path[depth] = square;
      if (steps > stepsToLimit && this.#steps + steps - this.#countedAhead(depth) > maxSteps) {
        isOver = true;
        break;
      }

      const fact = facts[square];
      let arc = frames[frame + 1];
      let rank = frames[frame + 2];
      if (fact & PLAIN) {
        const earlierTiles = arcs[arc + TILE_MASK] & ((1 << (fact & BIT_MASK)) - 1);
        arc = (arcs[arc + FIRST_ARC] >> 1) + countBits(earlierTiles) * ARC_SIZE;
        rank += arcs[arc + RANK];
      } else {
        const { tiles } = this.#board.cells[this.#workspace.cellAt[square]];
        for (let index = 0; index < tiles.length && arc !== NONE; index++) {
          arc = arcAfter(arcs, this.#dictionary.graph, arc, tiles[index]);
          if (arc !== NONE) rank += arcs[arc + RANK];
        }
        if (arc === NONE) continue;
      }
      steps += (fact >> NEIGHBOURS_SHIFT) & 15;
      const letters = frames[frame + 3] + (fact >> LETTERS_SHIFT);
      if (arcs[arc + FIRST_ARC] & 1 && letters >= minLength) finds.add(rank, letters, path, depth + 1);

      const mask = arcs[arc + TILE_MASK];
      const onward =
        ((mask >>> bits[square - STRIDE - 1]) & 1) |
        (((mask >>> bits[square - STRIDE]) & 1) << 1) |
        (((mask >>> bits[square - STRIDE + 1]) & 1) << 2) |
        (((mask >>> bits[square - 1]) & 1) << 3) |
        (((mask >>> bits[square + 1]) & 1) << 4) |
        (((mask >>> bits[square + STRIDE - 1]) & 1) << 5) |
        (((mask >>> bits[square + STRIDE]) & 1) << 6) |
        (((mask >>> bits[square + STRIDE + 1]) & 1) << 7);
      if (onward === 0) continue;
      bits[square] = NO_BIT;
      frames[frame] = directions;
      frames[frame + FRAME_SIZE + 1] = arc;
      frames[frame + FRAME_SIZE + 2] = rank;
      frames[frame + FRAME_SIZE + 3] = letters;
      directions = onward;
      depth++;
    }

    frames[depth * FRAME_SIZE] = directions;
    this.#depth = depth;
    this.#steps += steps;
    return isOver;
  }

  finish(scoreOf: Rules['score']): SearchOutcome {
    const { bits, squareOf, cellAt, finds } = this.#workspace;
    const words = finds.toWords(this.#board, cellAt, scoreOf);
    for (let cell = 0; cell < this.#board.cells.length; cell++) bits[squareOf[cell]] = NO_BIT;
    spareWorkspace = this.#workspace;
    const { maxSteps } = this.#limits;
    return { words, steps: Math.min(this.#steps, maxSteps), complete: this.#steps <= maxSteps };
  }

  #layOutBoard(): void {
    const { rows, columns, cells } = this.#board;
    const { bits, facts, cellAt, squareOf } = this.#workspace;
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

  /** How many candidates have been counted, but come after the one at `path[depth]`. */
  #countedAhead(depth: number): number {
    const { rows, columns, cells } = this.#board;
    const { path, cellAt } = this.#workspace;
    const isOnBoard = (square: number) =>
      square % STRIDE >= 1 && square % STRIDE <= columns && square >= STRIDE && square < (rows + 1) * STRIDE;
    let count = cells.length - 1 - cellAt[path[0]];
    for (let level = 1; level <= depth; level++) {
      for (const offset of OFFSETS) {
        const neighbour = path[level - 1] + offset;
        if (neighbour > path[level] && isOnBoard(neighbour)) count++;
      }
    }
    return count;
  }
}

/** How many of a line and the two beside it are on the board. */
function spanAround(line: number, lines: number): number {
  return Math.min(line + 1, lines - 1) - Math.max(line - 1, 0) + 1;
}
