import type { Dictionary } from '../dawg/dictionary.ts';
import { NONE } from '../dawg/graph.ts';
import { ARC_SIZE, arcAfter, arcTableOf, countBits, FIRST_ARC, NO_BIT, RANK, TILE_MASK } from './arc-table.ts';
import type { Board } from './board.ts';
import { Finds, type FoundWord } from './finds.ts';
import type { Rules } from './rules.ts';
import { candidatesAfter, layOut, SQUARES, STRIDE } from './squares.ts';
import { sweep } from './sweep.ts';
import {
  LETTERS_SHIFT,
  MAX_NEW_STOPS,
  ORIGIN,
  pathTo,
  restorePath,
  type SavedPath,
  savePath,
  TRAIL,
  WORD_ENDS,
} from './trail.ts';

// A mispredicted branch costs as much as a whole step, so the hot loop has few. Shifting a node's tile mask by the bits
// of the eight neighbours gives the directions that are worth trying. Every stop is written down as a word's end, and
// stays one only if the count moves on. Strings and paths are made afterwards, from the trail. The squares and the
// trail are constants, and are taken into locals before the loop, which lets V8 compile their addresses into it.
//
// Steps are counted in bulk: entering a cell counts all of its neighbours at once. The count therefore runs ahead
// of the true one, which is worked out only near the limit. At the end the two agree.

/** Allocating typed arrays takes longer than searching a small board, so a finished search hands its own on. */
let spareFinds: Finds | undefined;

export interface SearchTerms {
  minLength: number;
  /** Infinity for no limit. */
  maxSteps: number;
  score?: Rules['score'];
}

export interface SearchOutcome {
  words: FoundWord[];
  steps: number;
  complete: boolean;
}

/** Run by calling `advance` until it returns true, and then `finish`. It sweeps the board if it can, or else walks it. */
export class Search {
  readonly #dictionary: Dictionary;
  readonly #arcs: Int32Array;
  readonly #board: Board;
  readonly #terms: SearchTerms;
  readonly #finds = spareFinds ?? new Finds();
  #steps: number;
  #nextStart = 0;
  /** Unset before the first run and after the last. */
  #pausedPath?: SavedPath;

  constructor(dictionary: Dictionary, board: Board, terms: SearchTerms) {
    spareFinds = undefined;
    this.#dictionary = dictionary;
    this.#arcs = arcTableOf(dictionary.graph);
    this.#board = board;
    this.#terms = terms;
    this.#steps = board.cells.length;
    this.#finds.begin(dictionary.wordCount);
  }

  /** From 0 to 1: the share of the start cells or of the step limit, whichever is further on. */
  get progress(): number {
    const starts = Math.max(0, this.#nextStart - 1) / this.#board.cells.length;
    return Math.min(1, Math.max(starts, this.#steps / this.#terms.maxSteps));
  }

  /** Enters at most so many cells. Returns whether the search is over. */
  advance(newStops = MAX_NEW_STOPS): boolean {
    layOut(this.#board);
    TRAIL.arcOf[ORIGIN] = this.#arcs.length - ARC_SIZE;
    const mayTryAll = !this.#pausedPath && newStops >= MAX_NEW_STOPS;
    const wordEndCount =
      (mayTryAll ? this.#sweep() : undefined) ?? this.#walk(this.#resume(), Math.min(newStops, MAX_NEW_STOPS));
    this.#finds.take(wordEndCount, this.#board, this.#terms.score);
    return this.#pausedPath === undefined;
  }

  finish(): SearchOutcome {
    const words = this.#finds.end();
    spareFinds = this.#finds;
    const { maxSteps } = this.#terms;
    return { words, steps: Math.min(this.#steps, maxSteps), complete: this.#steps <= maxSteps };
  }

  /** Undefined if the board has to be walked. Only a walk can stop at the step limit with the right words. */
  #sweep(): number | undefined {
    const swept = sweep(this.#board, this.#arcs, this.#terms.minLength);
    if (!swept || swept.steps > this.#terms.maxSteps) return undefined;
    this.#steps = swept.steps;
    return swept.wordEndCount;
  }

  /** Returns the stop to go on from. */
  #resume(): number {
    const last = this.#pausedPath ? restorePath(this.#pausedPath) : ORIGIN;
    for (const stop of pathTo(last)) SQUARES.bits[SQUARES.squareOf[TRAIL.cellOf[stop]]] = NO_BIT;
    TRAIL.untriedOf[ORIGIN] = 0;
    return last;
  }

  /** Returns how many word ends it has listed. */
  #walk(last: number, newStops: number): number {
    const { offsets, bits, cellAt, squareOf, ownBits, earlierTiles, neighbourCounts, sizes } = SQUARES;
    const { cellOf, previousOf, arcOf, rankOf, sizeOf, untriedOf } = TRAIL;
    const wordEnds = WORD_ENDS;
    const arcs = this.#arcs;
    const cellCount = this.#board.cells.length;
    const tooShort = (this.#terms.minLength << LETTERS_SHIFT) - 1;
    const stepsToLimit = Math.min(this.#terms.maxSteps - this.#steps, 2 ** 30) | 0;
    const pauseAt = last + newStops;
    let stop = last;
    let newest = last;
    let untried = untriedOf[stop];
    let steps = 0;
    let wordEndCount = 0;

    while (newest < pauseAt) {
      let square: number;
      if (untried !== 0) {
        square = squareOf[cellOf[stop]] + offsets[31 - Math.clz32(untried & -untried)];
        untried &= untried - 1;
      } else if (stop !== ORIGIN) {
        bits[squareOf[cellOf[stop]]] = ownBits[cellOf[stop]];
        stop = previousOf[stop];
        untried = untriedOf[stop];
        continue;
      } else if (this.#nextStart < cellCount) {
        square = squareOf[this.#nextStart++];
        if (((arcs[arcOf[ORIGIN] + TILE_MASK] >>> bits[square]) & 1) === 0) continue;
      } else break;
      const cell = cellAt[square];
      if (steps > stepsToLimit && this.#isPastLimit(steps, stop, cell)) break;

      let arc = arcOf[stop];
      let rank = rankOf[stop];
      if (earlierTiles[cell] !== NONE) {
        arc = (arcs[arc + FIRST_ARC] >> 1) + countBits(arcs[arc + TILE_MASK] & earlierTiles[cell]) * ARC_SIZE;
        rank += arcs[arc + RANK];
      } else {
        const { tiles } = this.#board.cells[cell];
        for (let index = 0; index < tiles.length && arc !== NONE; index++) {
          arc = arcAfter(arcs, this.#dictionary.graph, arc, tiles[index]);
          if (arc !== NONE) rank += arcs[arc + RANK];
        }
        if (arc === NONE) continue;
      }
      const size = sizeOf[stop] + sizes[cell];
      newest++;
      cellOf[newest] = cell;
      previousOf[newest] = stop;
      arcOf[newest] = arc;
      rankOf[newest] = rank;
      sizeOf[newest] = size;
      steps += neighbourCounts[cell];
      wordEnds[wordEndCount] = newest;
      wordEndCount += arcs[arc + FIRST_ARC] & ((tooShort - size) >>> 31);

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
      untriedOf[stop] = untried;
      untried = onward;
      stop = newest;
    }

    untriedOf[stop] = untried;
    this.#steps += steps;
    this.#pausedPath = newest < pauseAt ? undefined : savePath(stop);
    return wordEndCount;
  }

  /** Whether examining the cell, after the path to the stop, would be one step too many. */
  #isPastLimit(newSteps: number, last: number, cell: number): boolean {
    const path = [...pathTo(last).map((stop) => TRAIL.cellOf[stop]), cell];
    return this.#steps + newSteps - candidatesAfter(path, this.#board) > this.#terms.maxSteps;
  }
}
