import type { Dictionary } from '../dawg/dictionary.ts';
import { NONE } from '../dawg/graph.ts';
import { ARC_SIZE, arcAfter, arcTableOf, countBits, FIRST_ARC, NO_BIT, RANK, TILE_MASK } from './arc-table.ts';
import type { Board } from './board.ts';
import { Finds, type FoundWord } from './finds.ts';
import type { Rules } from './rules.ts';
import {
  BIT_MASK,
  candidatesAfter,
  LETTERS_SHIFT,
  layOut,
  NEIGHBOURS_SHIFT,
  PLAIN,
  SQUARES,
  STRIDE,
} from './squares.ts';
import {
  ARC,
  copyOfPath,
  LETTERS,
  MAX_NEW_STOPS,
  ORIGIN,
  PREVIOUS,
  pathTo,
  SQUARE,
  STOP_SIZE,
  TRAIL,
  UNTRIED,
  WORD_RANK,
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

/** A depth-first search that is run by calling `advance` until it returns true, and then `finish`. */
export class Search {
  readonly #dictionary: Dictionary;
  readonly #arcs: Int32Array;
  readonly #board: Board;
  readonly #terms: SearchTerms;
  readonly #finds = spareFinds ?? new Finds();
  #steps: number;
  #nextStart = 0;
  /** Unset before the first run and after the last. */
  #pausedPath?: Int32Array;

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
    const wordEndCount = this.#walk(this.#resume(), Math.min(newStops, MAX_NEW_STOPS));
    this.#finds.take(wordEndCount, this.#board, this.#terms.score);
    return this.#pausedPath === undefined;
  }

  finish(): SearchOutcome {
    const words = this.#finds.end();
    spareFinds = this.#finds;
    const { maxSteps } = this.#terms;
    return { words, steps: Math.min(this.#steps, maxSteps), complete: this.#steps <= maxSteps };
  }

  /** Starts the trail with the path that the search paused on, and returns its last stop. */
  #resume(): number {
    const { stops } = TRAIL;
    stops[ORIGIN + ARC] = this.#arcs.length - ARC_SIZE;
    if (!this.#pausedPath) return ORIGIN;
    stops.set(this.#pausedPath);
    const last = this.#pausedPath.length - STOP_SIZE;
    for (const stop of pathTo(last)) SQUARES.bits[stops[stop + SQUARE]] = NO_BIT;
    return last;
  }

  /** Returns how many word ends it has listed. */
  #walk(last: number, newStops: number): number {
    const { offsets, bits, facts, cellAt, squareOf } = SQUARES;
    const { stops, wordEnds } = TRAIL;
    const arcs = this.#arcs;
    const cellCount = this.#board.cells.length;
    const tooShort = this.#terms.minLength - 1;
    const stepsToLimit = Math.min(this.#terms.maxSteps - this.#steps, 2 ** 30) | 0;
    const pauseAt = last + (newStops + 1) * STOP_SIZE;
    let stop = last;
    let next = last + STOP_SIZE;
    let untried = stops[stop + UNTRIED];
    let steps = 0;
    let wordEndCount = 0;

    while (next < pauseAt) {
      let square: number;
      if (untried !== 0) {
        square = stops[stop + SQUARE] + offsets[31 - Math.clz32(untried & -untried)];
        untried &= untried - 1;
      } else if (stop !== ORIGIN) {
        square = stops[stop + SQUARE];
        bits[square] = facts[square] & BIT_MASK;
        stop = stops[stop + PREVIOUS];
        untried = stops[stop + UNTRIED];
        continue;
      } else if (this.#nextStart < cellCount) {
        square = squareOf[this.#nextStart++];
        if (((arcs[stops[ORIGIN + ARC] + TILE_MASK] >>> bits[square]) & 1) === 0) continue;
      } else break;
      if (steps > stepsToLimit && this.#isPastLimit(steps, stop, square)) break;

      const fact = facts[square];
      let arc = stops[stop + ARC];
      let rank = stops[stop + WORD_RANK];
      if (fact & PLAIN) {
        const earlierTiles = arcs[arc + TILE_MASK] & ((1 << (fact & BIT_MASK)) - 1);
        arc = (arcs[arc + FIRST_ARC] >> 1) + countBits(earlierTiles) * ARC_SIZE;
        rank += arcs[arc + RANK];
      } else {
        const { tiles } = this.#board.cells[cellAt[square]];
        for (let index = 0; index < tiles.length && arc !== NONE; index++) {
          arc = arcAfter(arcs, this.#dictionary.graph, arc, tiles[index]);
          if (arc !== NONE) rank += arcs[arc + RANK];
        }
        if (arc === NONE) continue;
      }
      steps += (fact >> NEIGHBOURS_SHIFT) & 15;
      const letters = stops[stop + LETTERS] + (fact >> LETTERS_SHIFT);
      const entered = next;
      next += STOP_SIZE;
      stops[entered + SQUARE] = square;
      stops[entered + PREVIOUS] = stop;
      stops[entered + WORD_RANK] = rank;
      stops[entered + LETTERS] = letters;
      wordEnds[wordEndCount] = entered;
      wordEndCount += arcs[arc + FIRST_ARC] & ((tooShort - letters) >> 31) & 1;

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
      stops[stop + UNTRIED] = untried;
      stops[entered + ARC] = arc;
      untried = onward;
      stop = entered;
    }

    stops[stop + UNTRIED] = untried;
    this.#steps += steps;
    this.#pausedPath = next < pauseAt ? undefined : copyOfPath(stop);
    return wordEndCount;
  }

  /** Whether examining the square, after the path to the stop, would be one step too many. */
  #isPastLimit(newSteps: number, last: number, square: number): boolean {
    const path = [...pathTo(last).map((stop) => TRAIL.stops[stop + SQUARE]), square];
    return this.#steps + newSteps - candidatesAfter(path, this.#board) > this.#terms.maxSteps;
  }
}
