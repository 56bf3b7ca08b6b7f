// Finds every word on a board by walking the board and the DAWG together, depth first: a path goes on only while its
// tiles start some word. The DAWG is read through dawg/arc-table.ts, the board through padded-board.ts, and the paths
// are written to visits.ts. It takes any board and can pause anywhere. A usual one goes the quicker way of sweep.ts.
//
// A mispredicted branch costs as much as a whole step, so the hot loop has few. Shifting a node's tile mask by the bits
// of the eight neighbours gives the directions that are worth trying. Every visit is written down as a word's end, and
// stays one only if the count moves on. Strings and paths are made afterwards, in finds.ts. The arrays are constants,
// and are taken into locals before the loop, which lets V8 compile their addresses into it.
//
// Steps are counted in bulk: entering a cell counts all of its neighbours at once. The count therefore runs ahead
// of the true one, which is worked out only near the limit. At the end the two agree.

import type { Board } from '../../board/board.ts';
import { ARC_SIZE, arcAfter, countBits, FIRST_ARC, NO_BIT, RANK, TILE_MASK } from '../../dawg/arc-table.ts';
import type { Dictionary } from '../../dawg/dictionary.ts';
import { NONE } from '../../dawg/graph.ts';
import { Finds, type SearchOutcome, type SearchTerms } from './finds.ts';
import { candidatesAfter, PADDED, pad, STRIDE } from './padded-board.ts';
import { tablesOf } from './sweep.ts';
import {
  LETTERS_SHIFT,
  MAX_NEW_VISITS,
  pathTo,
  ROOT,
  restorePath,
  type SavedPath,
  savePath,
  VISITS,
  WORD_ENDS,
} from './visits.ts';

/** Allocating typed arrays takes longer than searching a small board, so a finished search hands its own on. */
let spareFinds: Finds | undefined;

/** Run by calling `advance` until it returns true, and then `finish`. */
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
    this.#arcs = tablesOf(dictionary.graph).arcs;
    this.#board = board;
    this.#terms = terms;
    this.#steps = board.cells.length;
    this.#finds.begin(dictionary.wordCount, terms.seeksBest ?? false);
  }

  /** From 0 to 1: the share of the start cells or of the step limit, whichever is further on. */
  get progress(): number {
    const starts = Math.max(0, this.#nextStart - 1) / this.#board.cells.length;
    return Math.min(1, Math.max(starts, this.#steps / this.#terms.maxSteps));
  }

  /** Enters at most so many cells. Returns whether the search is over. */
  advance(newVisits = MAX_NEW_VISITS): boolean {
    pad(this.#board);
    VISITS.arcOf[ROOT] = this.#arcs.length - ARC_SIZE;
    const wordEndCount = this.#walk(this.#resume(), Math.min(newVisits, MAX_NEW_VISITS));
    this.#finds.take(wordEndCount, this.#board, this.#terms.score);
    return this.#pausedPath === undefined;
  }

  finish(): SearchOutcome {
    const words = this.#finds.end();
    spareFinds = this.#finds;
    const { maxSteps } = this.#terms;
    return { words, steps: Math.min(this.#steps, maxSteps), complete: this.#steps <= maxSteps };
  }

  /** Returns the visit to go on from. */
  #resume(): number {
    const last = this.#pausedPath ? restorePath(this.#pausedPath) : ROOT;
    for (const visit of pathTo(last)) PADDED.bits[PADDED.slotOf[VISITS.cellOf[visit]]] = NO_BIT;
    VISITS.untriedOf[ROOT] = 0;
    return last;
  }

  /** Returns how many word ends it has listed. */
  #walk(last: number, newVisits: number): number {
    const { offsets, bits, cellAt, slotOf, ownBits, earlierTiles, neighbourCounts, sizes } = PADDED;
    const { cellOf, previousOf, arcOf, rankOf, sizeOf, untriedOf } = VISITS;
    const wordEnds = WORD_ENDS;
    const arcs = this.#arcs;
    const cellCount = this.#board.cells.length;
    const tooShort = (this.#terms.minLength << LETTERS_SHIFT) - 1;
    const stepsToLimit = Math.min(this.#terms.maxSteps - this.#steps, 2 ** 30) | 0;
    const pauseAt = last + newVisits;
    let visit = last;
    let newest = last;
    let untried = untriedOf[visit];
    let steps = 0;
    let wordEndCount = 0;

    while (newest < pauseAt) {
      let slot: number;
      if (untried !== 0) {
        slot = slotOf[cellOf[visit]] + offsets[31 - Math.clz32(untried & -untried)];
        untried &= untried - 1;
      } else if (visit !== ROOT) {
        bits[slotOf[cellOf[visit]]] = ownBits[cellOf[visit]];
        visit = previousOf[visit];
        untried = untriedOf[visit];
        continue;
      } else if (this.#nextStart < cellCount) {
        slot = slotOf[this.#nextStart++];
        if (((arcs[arcOf[ROOT] + TILE_MASK] >>> bits[slot]) & 1) === 0) continue;
      } else break;
      const cell = cellAt[slot];
      if (steps > stepsToLimit && this.#isPastLimit(steps, visit, cell)) break;

      let arc = arcOf[visit];
      let rank = rankOf[visit];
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
      const size = sizeOf[visit] + sizes[cell];
      newest++;
      cellOf[newest] = cell;
      previousOf[newest] = visit;
      arcOf[newest] = arc;
      rankOf[newest] = rank;
      sizeOf[newest] = size;
      steps += neighbourCounts[cell];
      wordEnds[wordEndCount] = newest;
      wordEndCount += arcs[arc + FIRST_ARC] & ((tooShort - size) >>> 31);

      const mask = arcs[arc + TILE_MASK];
      const onward =
        ((mask >>> bits[slot - STRIDE - 1]) & 1) |
        (((mask >>> bits[slot - STRIDE]) & 1) << 1) |
        (((mask >>> bits[slot - STRIDE + 1]) & 1) << 2) |
        (((mask >>> bits[slot - 1]) & 1) << 3) |
        (((mask >>> bits[slot + 1]) & 1) << 4) |
        (((mask >>> bits[slot + STRIDE - 1]) & 1) << 5) |
        (((mask >>> bits[slot + STRIDE]) & 1) << 6) |
        (((mask >>> bits[slot + STRIDE + 1]) & 1) << 7);
      if (onward === 0) continue;
      bits[slot] = NO_BIT;
      untriedOf[visit] = untried;
      untried = onward;
      visit = newest;
    }

    untriedOf[visit] = untried;
    this.#steps += steps;
    this.#pausedPath = newest < pauseAt ? undefined : savePath(visit);
    return wordEndCount;
  }

  /** Whether examining the cell, after the path to the visit, would be one step too many. */
  #isPastLimit(newSteps: number, last: number, cell: number): boolean {
    const path = [...pathTo(last).map((visit) => VISITS.cellOf[visit]), cell];
    return this.#steps + newSteps - candidatesAfter(path, this.#board) > this.#terms.maxSteps;
  }
}
