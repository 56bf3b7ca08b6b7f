// Scores each word that the search fits, once for each choice of blanks, and keeps the best.

import { countBits } from '../../../dawg/arc-table.ts';
import { MAX_SQUARES_ACROSS, RACK_SIZE } from '../games.ts';
import { BLANK, EMPTY } from '../tile-text.ts';
import { ceilingOf } from './ceiling.ts';
import { crossTimes, crossValue, letterTimes, line, tiles, values, wordTimes } from './line.ts';
import { rack, slots } from './rack.ts';

export interface RankedPlay {
  /** Its score, plus the value of what it leaves. */
  readonly rank: number;
  readonly score: number;
  /** What is left of the rack. */
  readonly held: number;
  readonly isDown: boolean;
  /** Its row or column, and its first square in that. */
  readonly line: number;
  readonly start: number;
  /** The whole word, old tiles included. */
  readonly tiles: readonly number[];
}

export interface RankingTerms {
  readonly bingo: number;
  readonly limit: number;
  /** By what is held. */
  readonly leaveValues: Float64Array;
  readonly topLeave: number;
}

/** The search writes its new tiles here, by square. */
export const word = new Int32Array(MAX_SQUARES_ACROSS);
// For each new tile of the word that is being scored: its square, its slots, and what it adds unless it is a blank.
const squares = new Int32Array(RACK_SIZE);
const slotsOfLaid = new Int32Array(RACK_SIZE);
const worth = new Int32Array(RACK_SIZE);

/** Plays are filed by whole points of rank, within this range. */
const LOWEST_LEVEL = -32;
const LEVELS = 192;

export class Ranking {
  readonly #terms: RankingTerms;
  #count = 0;
  /** Once there are enough, a play has to reach this. */
  #floor = -Infinity;
  #floorLevel = 0;
  #fromFloorUp = 0;
  readonly #byLevel = new Array<RankedPlay[] | undefined>(LEVELS);
  #start = 0;
  #end = 0;
  #laid = 0;

  constructor(terms: RankingTerms) {
    this.#terms = terms;
    if (terms.limit === 0) this.#floor = Infinity;
  }

  /** Counts a word's plays and returns true, if none can be kept and they are easily counted: with one blank at most. */
  passesOver(start: number, end: number, held: number, blanked: number): boolean {
    const { whole, blanks } = rack;
    const leave = blanks === 0 ? this.#terms.leaveValues[held] : this.#terms.topLeave;
    if (blanks & (blanks - 1) || ceilingOf(start, end, held, this.#terms.bingo) + leave >= this.#floor) return false;
    // A spare blank can be any of the new tiles. A needed one can trade places with any of its letter.
    this.#count += 1 + (blanks === 0 ? 0 : countBits(held & blanks ? whole ^ held : slots[blanked]));
    return true;
  }

  add(start: number, end: number): void {
    let laid = 0;
    let old = 0;
    let times = 1;
    for (let at = start; at < end; at++) {
      if (tiles[at] !== EMPTY) old += values[tiles[at]];
      else {
        squares[laid++] = at;
        times *= wordTimes[at];
      }
    }
    // One tile that makes a word both ways has been counted across.
    if (laid === 1 && (end - start === 1 || (line.isDown && crossTimes[squares[0]] !== 0))) return;
    let score = old * times + (laid === RACK_SIZE ? this.#terms.bingo : 0);
    for (let index = 0; index < laid; index++) {
      const at = squares[index];
      const tile = word[at];
      score += crossValue[at] * crossTimes[at];
      worth[index] = values[tile] * letterTimes[at] * (times + crossTimes[at]);
      slotsOfLaid[index] = slots[tile];
    }
    this.#start = start;
    this.#end = end;
    this.#laid = laid;
    this.#choose(0, rack.whole, score, 0);
  }

  /** The best first. Equals go by score, and then in the order in which they were found. */
  finish(): { count: number; best: RankedPlay[] } {
    const kept: RankedPlay[] = [];
    for (let level = LEVELS - 1; level >= this.#floorLevel; level--) {
      const plays = this.#byLevel[level];
      if (plays) for (const play of plays) kept.push(play);
    }
    const best = kept.sort((a, b) => b.rank - a.rank || b.score - a.score).slice(0, this.#terms.limit);
    return { count: this.#count, best };
  }

  /** Lays each new tile from `from` on as itself, and branches where a blank can stand in. `blanked` is by square. */
  #choose(from: number, heldBefore: number, scoreBefore: number, blanked: number): void {
    let held = heldBefore;
    let score = scoreBefore;
    const blanks = held & rack.blanks;
    for (let index = from; index < this.#laid; index++) {
      if (blanks !== 0) this.#choose(index + 1, held ^ (blanks & -blanks), score, blanked | (1 << squares[index]));
      const own = held & slotsOfLaid[index];
      if (own === 0) return;
      held ^= own & -own;
      score += worth[index];
    }
    this.#count++;
    if (score + this.#terms.leaveValues[held] >= this.#floor) this.#keep(held, score, blanked);
  }

  #keep(held: number, score: number, blanked: number): void {
    const { isDown, index } = line;
    const start = this.#start;
    const spelt = new Array<number>(this.#end - start);
    for (let at = start; at < this.#end; at++)
      spelt[at - start] = tiles[at] === EMPTY ? word[at] + ((blanked >> at) & 1) * BLANK : tiles[at];
    const rank = score + this.#terms.leaveValues[held];
    const level = Math.max(0, Math.min(Math.floor(rank) - LOWEST_LEVEL, LEVELS - 1));
    const byLevel = this.#byLevel;
    byLevel[level] ??= [];
    byLevel[level].push({ rank, score, held, isDown, line: index, start, tiles: spelt });
    this.#fromFloorUp++;
    for (;;) {
      const aboveFloor = this.#fromFloorUp - (byLevel[this.#floorLevel]?.length ?? 0);
      if (aboveFloor < this.#terms.limit) return;
      this.#fromFloorUp = aboveFloor;
      this.#floor = ++this.#floorLevel + LOWEST_LEVEL;
    }
  }
}
