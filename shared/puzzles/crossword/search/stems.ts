// Every start of a word that the rack can spell, filed by its last tile and the shortest first. They are listed once for
// a whole board, and each is then tried with its last tile on an anchor.
import { withRoom } from '../../../collections.ts';
import {
  ARC_SIZE,
  bitOf,
  FIRST_ARC,
  firstArcBy,
  lastArcOf,
  NO_BIT,
  SHARED_BIT,
  TILE_MASK,
  tileOfArc,
} from '../../../dawg/arc-table.ts';
import type { Graph } from '../../../dawg/graph.ts';
import { RACK_SIZE } from '../games.ts';
import { rack, reach, slots } from './rack.ts';

/** In a mask of what can follow, it stands for the end of a word. It is the sign bit. */
export const WORD_END = 1 << NO_BIT;

// A stem is an offset in `fields`. The empty one is at 0.
export const ARC = 0;
export const HELD = 1;
export const TILE = 2;
/** The stem without its last tile. */
export const SHORTER = 3;
export const LENGTH = 4;
/** The tile that a blank was last used for. */
export const BLANKED = 5;
/** The tiles after it that lead to a word of the rack's alone. */
const FRUITFUL = 6;
const STEM_SIZE = 7;

// An entry of `index` is a stem, with what can follow it: in the dictionary, from the rack, and on the way to a word
// that needs no old tile.
export const STEM = 0;
export const FOLLOWERS = 1;
export const HELD_FOLLOWERS = 2;
export const FRUITFUL_FOLLOWERS = 3;
export const ENTRY_SIZE = 4;

export class Stems {
  fields = new Int32Array(1024 * STEM_SIZE);
  index = new Int32Array(1024 * ENTRY_SIZE);
  /** At `bit * RACK_SIZE + length - 1`, the first entry with that last tile and that length. */
  readonly firstEntry = new Int32Array(NO_BIT * RACK_SIZE + 1);
  readonly #nextEntry = new Int32Array(this.firstEntry.length);

  list(arcs: Int32Array, graph: Graph): void {
    const { whole, blanks } = rack;
    let fields = this.fields;
    const first = this.firstEntry.fill(0);
    fields.set([arcs.length - ARC_SIZE, whole, 0, 0, 0, 0, 0]);
    let end = STEM_SIZE;
    for (let stem = 0; stem < end; stem += STEM_SIZE) {
      if (end + slots.length * STEM_SIZE > fields.length) fields = this.#grow();
      const arc = fields[stem + ARC];
      const held = fields[stem + HELD];
      const length = fields[stem + LENGTH];
      for (let rest = arcs[arc + TILE_MASK] & reach[held]; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const isShared = bit === 1 << SHARED_BIT;
        const from = firstArcBy(arcs, arc, bit);
        for (let after = from, last = isShared ? lastArcOf(graph, arc) : from; after <= last; after += ARC_SIZE) {
          const tile = isShared ? tileOfArc(graph, after) : 31 - Math.clz32(bit);
          const free = held & slots[tile] || held & blanks;
          if (free === 0) continue;
          fields[end + ARC] = after;
          fields[end + HELD] = held ^ (free & -free);
          fields[end + TILE] = tile;
          fields[end + BLANKED] = free & blanks ? tile : fields[stem + BLANKED];
          fields[end + SHORTER] = stem;
          fields[end + FRUITFUL] = 0;
          fields[end + LENGTH] = length + 1;
          first[bitOf(tile) * RACK_SIZE + length + 1] += ENTRY_SIZE;
          end += STEM_SIZE;
        }
      }
    }
    this.#file(arcs, end);
  }

  /** A counting sort. It goes from the longest back, so that a stem comes after those that go on from it. */
  #file(arcs: Int32Array, end: number): void {
    const { fields, index, firstEntry } = this;
    const next = this.#nextEntry;
    for (let group = 1; group < firstEntry.length; group++) firstEntry[group] += firstEntry[group - 1];
    next.set(firstEntry);
    for (let stem = end - STEM_SIZE; stem > 0; stem -= STEM_SIZE) {
      const bit = bitOf(fields[stem + TILE]);
      const group = bit * RACK_SIZE + fields[stem + LENGTH] - 1;
      const entry = next[group];
      const arc = fields[stem + ARC];
      const ending = arcs[arc + FIRST_ARC] << NO_BIT;
      next[group] += ENTRY_SIZE;
      const fruitful = fields[stem + FRUITFUL] | ending;
      if (fruitful !== 0) fields[fields[stem + SHORTER] + FRUITFUL] |= 1 << bit;
      index[entry + FRUITFUL_FOLLOWERS] = fruitful;
      index[entry + STEM] = stem;
      index[entry + FOLLOWERS] = arcs[arc + TILE_MASK];
      index[entry + HELD_FOLLOWERS] = (arcs[arc + TILE_MASK] & reach[fields[stem + HELD]]) | ending;
    }
  }

  #grow(): Int32Array<ArrayBuffer> {
    this.fields = withRoom(this.fields, 2 * this.fields.length);
    this.index = withRoom(this.index, 2 * this.index.length);
    return this.fields;
  }
}
