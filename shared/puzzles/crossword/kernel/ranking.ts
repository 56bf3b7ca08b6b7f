// Scores each word that the search fits, once for each choice of blanks, and keeps those that may be among the best.
// A play's rank is its score plus the value of what it leaves.
import { BLANK, EMPTY, LETTER, RACK_SIZE } from '../sizes';
import { isDown, line, Square, squareAt, values } from './board';
import { ceilingOf } from './ceiling';
import { reportPlay, reportTile } from './host';
import { claim, numbersAt, step, top } from './memory';
import { blanks, slots, whole } from './rack';

@unmanaged
class Kept {
  rank!: f64;
  /** The new ones, a byte each, from the lowest up. */
  letters!: u64;
  score!: f64;
  held!: u8;
  /** A bit for each of `letters`. */
  blanked!: u8;
  isDown!: bool;
  line!: u8;
  start!: i32;
}

/** Plays are counted by whole points of rank, within this range. */
const LOWEST_LEVEL = -32;
const LEVELS = 512;
const keptByLevel = numbersAt(memory.data(4 * LEVELS));
/** By what is held. */
const leaveValues = changetype<StaticArray<f64>>(memory.data(8 << RACK_SIZE));

let bingo: f64 = 0;
let limit: f64 = 0;
let topLeave: f64 = 0;
let count: f64 = 0;
let firstKept = changetype<Kept>(0);
/** Once there are enough, a play has to reach this. */
let floor: f64 = 0;
let floorLevel = 0;
let fromFloorUp = 0;

// The word that is being scored, and for each of its new tiles, what that adds unless it is a blank.
let wordStart = 0;
let laid = 0;
const letters = numbersAt(memory.data(4 * RACK_SIZE));
const worth = changetype<StaticArray<f64>>(memory.data(8 * RACK_SIZE));

export function setLeaveValue(held: i32, value: f64): void {
  leaveValues[held] = value;
}

export function startRanking(bingoBonus: f64, mostPlays: f64): void {
  memory.fill(changetype<usize>(keptByLevel), 0, 4 * LEVELS);
  bingo = bingoBonus;
  limit = mostPlays;
  count = 0;
  topLeave = 0;
  for (let held = 0; held < whole; held++) topLeave = max(topLeave, leaveValues[held]);
  firstKept = changetype<Kept>(top);
  floor = limit === 0 ? Infinity : -Infinity;
  floorLevel = 0;
  fromFloorUp = 0;
}

/** Counts a word's plays and returns true, if none can be kept and they are easily counted: with one blank at most. */
export function passesOver(start: i32, end: i32, held: i32, blanked: i32): bool {
  const leave = select(leaveValues[held], topLeave, blanks === 0);
  if (blanks & (blanks - 1) || ceilingOf(start, end, held) + leave >= floor) return false;
  // A spare blank can be any of the new tiles. A needed one can trade places with any of its letter.
  count += 1 + select(0, popcnt(select(whole ^ held, slots[blanked], held & blanks)), blanks === 0);
  return true;
}

/** `held` is what one choice of blanks leaves. */
export function rankWord(start: i32, end: Square, held: i32): void {
  const first = squareAt(start);
  let sum = 0;
  let times = 1;
  let crossings = 0;
  let crossed = 0;
  for (let square = first; square !== end; square = step(square)) {
    if (square.tile !== EMPTY) sum += values[square.tile];
    else {
      const value = values[square.laid] * square.letterTimes;
      sum += value;
      times *= square.wordTimes;
      crossings += (square.crossValue + value) * square.crossTimes;
      crossed |= square.crossTimes;
    }
  }
  const used = popcnt(whole ^ held);
  // One tile that makes a word both ways has been counted across.
  if (used === 1 && (step(first) === end || (isDown && crossed !== 0))) return;
  // A tile set may give a tile a million points, which premiums take past 32 bits.
  const score = (sum as f64) * times + crossings + (used === RACK_SIZE ? bingo : 0);
  wordStart = start;
  laid = 0;
  for (let square = first; square !== end; square = step(square)) {
    if (square.tile !== EMPTY) continue;
    letters[laid] = square.laid;
    worth[laid++] = ((values[square.laid] * square.letterTimes) as f64) * (times + square.crossTimes);
  }
  chooseBlanks(0, whole, score, 0);
}

/** Lays each new tile from `from` on as itself, and branches where a blank can stand in. */
function chooseBlanks(from: i32, heldBefore: i32, score: f64, blanked: i32): void {
  let held = heldBefore;
  const spare = held & blanks;
  for (let index = from; index < laid; index++) {
    if (spare !== 0) chooseBlanks(index + 1, held ^ (spare & -spare), score - worth[index], blanked | (1 << index));
    const own = held & slots[letters[index]];
    if (own === 0) return;
    held ^= own & -own;
  }
  count++;
  if (score + leaveValues[held] >= floor) keep(held, score, blanked);
}

function keep(held: i32, score: f64, blanked: i32): void {
  const kept = claim<Kept>();
  kept.rank = score + leaveValues[held];
  kept.letters = 0;
  for (let index = 0; index < laid; index++) kept.letters |= (letters[index] as u64) << (8 * index);
  kept.score = score;
  kept.held = held as u8;
  kept.blanked = blanked as u8;
  kept.isDown = isDown;
  kept.line = line as u8;
  kept.start = wordStart;
  keptByLevel[max<f64>(0, min<f64>(Math.floor(kept.rank) - LOWEST_LEVEL, LEVELS - 1)) as i32]++;
  for (fromFloorUp++; fromFloorUp - keptByLevel[floorLevel] >= limit; floor = floorLevel + LOWEST_LEVEL)
    fromFloorUp -= keptByLevel[floorLevel++];
}

/** Reports the plays that are still in the running, in the order in which they were found, and counts them all. */
export function finishRanking(): f64 {
  for (let kept = firstKept; changetype<usize>(kept) < top; kept = step(kept)) {
    if (kept.rank < floor) continue;
    reportPlay(kept.rank, kept.score, kept.held, kept.isDown, kept.line, kept.start);
    for (let index = 0; index < popcnt(whole ^ kept.held); index++)
      reportTile((((kept.letters >> (8 * index)) as i32) & LETTER) + (((kept.blanked as i32) >> index) & 1) * BLANK);
  }
  return count;
}
