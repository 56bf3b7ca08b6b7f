// Sorts the ends by counting: a key's place is the number of keys below it, so a word's paths all get the same place.
// Sixteen keys are compared at a time with no branch, and only among those that have as many letters.
import { cellAt, LETTERS_SHIFT } from './board';
import { EMPTY, END_KEYS, END_PATHS, lastCellOf, MAX_ENDS, withoutLast } from './visits';

const SIZE = sizeof<u32>();
const BLOCK = SIZE * 16;

/** In the end, one path for each word, in order. */
export const PLACES = memory.data(MAX_ENDS * SIZE);

/** Keeps each word's first path, or the first of those with the most points. Returns how many words there are. */
export function order(count: i32, seeksBest: bool): i32 {
  const size = SIZE * count;
  groupByLetters(size);
  for (let at = size; at < size + BLOCK; at += SIZE) store<i32>(at, i32.MAX_VALUE, END_KEYS);
  memory.fill(PLACES, EMPTY as u8, size);
  for (let start: usize = 0, end: usize = 0; start < size; start = end) {
    while (end < size && groupAt(end) === groupAt(start)) end += SIZE;
    placeGroup(start, end, size, seeksBest);
  }
  let kept: usize = 0;
  for (let at: usize = 0; at < size; at += SIZE) {
    const path = load<u32>(at, PLACES);
    store<u32>(kept, path, PLACES);
    kept += SIZE * u32(path !== EMPTY);
  }
  return (kept / SIZE) as i32;
}

/** They come with the fewest cells first, so only a cell of two letters leaves any to move. */
function groupByLetters(size: usize): void {
  for (let next = SIZE; next < size; next += SIZE) {
    if (groupAt(next) <= groupAt(next - SIZE)) continue;
    const key = load<i32>(next, END_KEYS);
    const path = load<u32>(next, END_PATHS);
    let at = next;
    for (; at > 0 && groupAt(at - SIZE) < key >> LETTERS_SHIFT; at -= SIZE) {
      store<i32>(at, load<i32>(at - SIZE, END_KEYS), END_KEYS);
      store<u32>(at, load<u32>(at - SIZE, END_PATHS), END_PATHS);
    }
    store<i32>(at, key, END_KEYS);
    store<u32>(at, path, END_PATHS);
  }
}

function placeGroup(start: usize, end: usize, size: usize, seeksBest: bool): void {
  const blocksEnd = start + ((end - start + BLOCK - 1) & ~(BLOCK - 1));
  // The keys that come after the group are all lower.
  const afterBlocks = size - min(size, blocksEnd);
  // Backwards, so that the first path is written last.
  for (let at = end; at > start; ) {
    at -= SIZE;
    const place = afterBlocks + SIZE * countBelow(load<i32>(at, END_KEYS), start, blocksEnd);
    const path = load<u32>(at, END_PATHS);
    if (seeksBest && load<u32>(place, PLACES) !== EMPTY && pointsOf(load<u32>(place, PLACES)) > pointsOf(path))
      continue;
    store<u32>(place, path, PLACES);
  }
}

function countBelow(key: i32, start: usize, end: usize): i32 {
  const keys = i32x4.splat(key);
  let counts = i32x4.splat(0);
  for (let at = start; at < end; at += BLOCK) {
    // A comparison that holds gives -1.
    counts = i32x4.sub(counts, i32x4.gt_s(keys, v128.load(at, END_KEYS)));
    counts = i32x4.sub(counts, i32x4.gt_s(keys, v128.load(at, END_KEYS + 16)));
    counts = i32x4.sub(counts, i32x4.gt_s(keys, v128.load(at, END_KEYS + 32)));
    counts = i32x4.sub(counts, i32x4.gt_s(keys, v128.load(at, END_KEYS + 48)));
  }
  counts = i32x4.add(counts, i32x4.shuffle(counts, counts, 2, 3, 0, 1));
  return i32x4.extract_lane(counts, 0) + i32x4.extract_lane(counts, 1);
}

function groupAt(at: usize): i32 {
  return load<i32>(at, END_KEYS) >> LETTERS_SHIFT;
}

function pointsOf(whole: u32): f64 {
  let points: f64 = 0;
  let factor: f64 = 1;
  for (let path = whole; path !== EMPTY; path = withoutLast(path)) {
    points += cellAt(lastCellOf(path)).points;
    factor *= cellAt(lastCellOf(path)).wordFactor;
  }
  return points * factor;
}
