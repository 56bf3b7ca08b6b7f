// Visits every path, breadth first. A depth-first walk waits for memory and mispredicts a branch at nearly every cell.
// Here no visit waits for the last, and what is written is kept only if a count moves on. A word's paths are all as long
// as each other, so they come up in the walk's own order.
//
// A path is one number: the address of the visit that it goes on from, and below that six bits for its last cell.
import { cellAt, cellCount, cellsWith, LETTERS_SHIFT, ROOT_KEY } from './board';

const MAX_VISITS = 4096;
export const MAX_ENDS = 4096;

/** As ../../../dawg/arc-table.ts writes it. */
@unmanaged
class Arc {
  tiles!: u32;
  firstAndEnd!: u32;
  rank!: i32;
}

/** Only one that can go on is kept. */
@unmanaged
class Visit {
  onward!: u64;
  used!: u64;
  tiles!: u32;
  firstAndEnd!: u32;
  key!: i32;
  path!: u32;
}

const DEAD_END = changetype<Arc>(memory.data(offsetof<Arc>()));
const VISIT_SIZE = offsetof<Visit>();
const ROOT = memory.data((MAX_VISITS + 1) * VISIT_SIZE, 64);
const ARCS = (__heap_base + 63) & ~63;

/** The paths that spell words, and their keys. There is room for order.ts to read past the last. */
export const END_PATHS = memory.data((MAX_ENDS + 1) * sizeof<u32>());
export const END_KEYS = memory.data((MAX_ENDS + 16) * sizeof<i32>());
/** The path of no cells. */
export const EMPTY = 0;

let rootArc: usize = 0;
let steps: i32 = 0;

export function lastCellOf(path: u32): u32 {
  return path & 63;
}

export function withoutLast(path: u32): u32 {
  return changetype<Visit>(path >> 6).path;
}

export function countSteps(): i32 {
  return cellCount + steps;
}

/** Returns the address to write them to. */
export function reserveArcs(count: i32): usize {
  rootArc = ARCS + (count - 1) * offsetof<Arc>();
  if (memory.grow((((rootArc + offsetof<Arc>()) >> 16) as i32) + 1 - memory.size()) < 0) unreachable();
  return ARCS;
}

/** Returns how many ends it has listed, or -1 if there was no room. */
export function visitAll(minLength: i32): i32 {
  const arcs = ARCS;
  const count = cellCount;
  const tooShort = ROOT_KEY - ((minLength - 1) << LETTERS_SHIFT);
  const root = changetype<Visit>(ROOT);
  root.tiles = changetype<Arc>(rootArc).tiles;
  root.firstAndEnd = changetype<Arc>(rootArc).firstAndEnd;
  root.key = ROOT_KEY;
  let untried = cellsWith(root.tiles, count);
  let head = ROOT;
  let tail = ROOT + VISIT_SIZE * u32(untried !== 0);
  let endAt: usize = 0;
  let neighbourCount = 0;

  while (head < tail) {
    if (tail >= ROOT + MAX_VISITS * VISIT_SIZE || endAt >= sizeof<u32>() * MAX_ENDS) return -1;
    const previous = changetype<Visit>(head);
    const others = untried & (untried - 1);
    const index = ctz(untried) as u32;
    const path = ((head as u32) << 6) | index;

    const cell = cellAt(index);
    let arc = arcAfter(arcs, previous.firstAndEnd, previous.tiles & cell.earlierTiles);
    let key = previous.key + cell.keyStep + arc.rank;
    if (cell.secondTile !== 0) {
      const goesOn = (arc.tiles & cell.secondTile) !== 0;
      arc = goesOn ? arcAfter(arcs, arc.firstAndEnd, arc.tiles & (cell.secondTile - 1)) : DEAD_END;
      if (!goesOn) neighbourCount -= cell.neighbourCount;
      key += arc.rank;
    }
    const tiles = arc.tiles;
    const firstAndEnd = arc.firstAndEnd;
    const used = previous.used | (untried ^ others);
    const onward = inline.always(cellsWith(tiles, count)) & cell.neighbours & ~used;
    const visit = changetype<Visit>(tail);
    visit.onward = onward;
    visit.used = used;
    visit.tiles = tiles;
    visit.firstAndEnd = firstAndEnd;
    visit.key = key;
    visit.path = path;
    tail += VISIT_SIZE * u32(onward !== 0);
    store<u32>(endAt, path, END_PATHS);
    store<i32>(endAt, key, END_KEYS);
    endAt += sizeof<u32>() * (firstAndEnd & u32(key < tooShort));
    neighbourCount += cell.neighbourCount;

    untried = select<u64>(changetype<Visit>(head + VISIT_SIZE).onward, others, others === 0);
    head += VISIT_SIZE * u32(others === 0);
  }
  steps = neighbourCount;
  return (endAt / sizeof<u32>()) as i32;
}

function arcAfter(arcs: usize, firstAndEnd: u32, earlierTiles: u32): Arc {
  return changetype<Arc>(arcs + (firstAndEnd >> 1) * sizeof<u32>() + popcnt(earlierTiles) * offsetof<Arc>());
}
