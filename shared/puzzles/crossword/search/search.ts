// Appel and Jacobson's search. Every play covers an anchor, an empty square that touches a tile, and is found from its
// first one: it starts with old tiles or with a stem of the rack's, and goes on along the dictionary's edges.
// Only letters are chosen here, with a blank used only where it must be. The ranking tries the other uses of blanks.
import {
  ARC_SIZE,
  arcAfter,
  arcTableOf,
  countBits,
  FIRST_ARC,
  firstArcBy,
  lastArcOf,
  NO_BIT,
  SHARED_BIT,
  TILE_MASK,
  tileOfArc,
} from '../../../dawg/arc-table.ts';
import { type Graph, NONE } from '../../../dawg/graph.ts';
import type { Sliced } from '../../../slices.ts';
import { RACK_SIZE } from '../games.ts';
import { EMPTY, LETTER } from '../tile-text.ts';
import type { Turn } from '../turn.ts';
import { allowed, allows, isAnchor, line, loadBoard, loadLine, tiles, wanted } from './line.ts';
import { ANY_TILE, loadRack, rack, reach, slots } from './rack.ts';
import { type RankedPlay, Ranking, type RankingTerms, word } from './ranking.ts';
import {
  ARC,
  BLANKED,
  ENTRY_SIZE,
  FOLLOWERS,
  HELD,
  HELD_FOLLOWERS,
  LENGTH,
  SHORTER,
  STEM,
  Stems,
  TILE,
} from './stems.ts';

// The tables of this folder are constants of their modules, which V8 reads faster than fields. They hold one
// search at a time, and a search that was paused while another ran fills them again.
const stems = new Stems();
let searches = 0;
let inTables = 0;

export function* searchPlays(
  graph: Graph,
  turn: Turn,
  terms: RankingTerms,
): Sliced<{ count: number; best: RankedPlay[] }> {
  const ranking = new Ranking(terms);
  const search = new Search(graph, ranking);
  const { rows, columns } = turn.squares;
  const own = ++searches;
  for (let index = 0; index < rows + columns; index++) {
    if (inTables !== own) {
      loadRack(turn.rack, turn.scoring.values);
      loadBoard(turn);
      stems.list(arcTableOf(graph), graph);
      inTables = own;
    }
    search.searchLine(index < rows ? index : index - rows, index >= rows);
    yield (index + 1) / (rows + columns);
  }
  return ranking.finish();
}

class Search {
  readonly #graph: Graph;
  readonly #arcs: Int32Array;
  readonly #ranking: Ranking;
  // The word that is being laid. Most stems lead to none, so one is spelt only when it does.
  #start = 0;
  #unspelt = 0;

  constructor(graph: Graph, ranking: Ranking) {
    this.#graph = graph;
    this.#arcs = arcTableOf(graph);
    this.#ranking = ranking;
  }

  searchLine(index: number, isDown: boolean): void {
    if (!loadLine(this.#arcs, this.#graph, index, isDown)) return;
    for (let at = 0, room = 0; at < line.length; at++) {
      const follows = at > 0 && tiles[at - 1] !== EMPTY;
      if (isAnchor[at] && !follows) this.#startFromRack(at, Math.min(room + 1, RACK_SIZE));
      if (tiles[at] !== EMPTY && !follows) {
        this.#start = at;
        this.#unspelt = 0;
        this.#goOn(at, this.#arcs.length - ARC_SIZE, rack.whole, 0);
      }
      room = isAnchor[at] || tiles[at] !== EMPTY ? 0 : room + 1;
    }
  }

  #startFromRack(anchor: number, longest: number): void {
    const { fields, index, firstEntry } = stems;
    const next = wanted[anchor + 1];
    const followers = tiles[anchor + 1] === EMPTY ? HELD_FOLLOWERS : FOLLOWERS;
    for (let rest = allowed[anchor] & reach[rack.whole]; rest !== 0; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      const end = firstEntry[bit * RACK_SIZE + longest];
      for (let entry = firstEntry[bit * RACK_SIZE]; entry < end; entry += ENTRY_SIZE) {
        if ((index[entry + followers] & next) === 0) continue;
        const stem = index[entry + STEM];
        if (bit === SHARED_BIT && !allows(this.#arcs, this.#graph, anchor, fields[stem + TILE])) continue;
        this.#start = anchor + 1 - fields[stem + LENGTH];
        this.#unspelt = stem;
        this.#goOn(anchor + 1, fields[stem + ARC], fields[stem + HELD], fields[stem + BLANKED]);
      }
    }
  }

  /** Follows the old tiles from a square on, and tries each tile that fits on the empty one after them. */
  #goOn(from: number, arcBefore: number, held: number, blanked: number): void {
    const arcs = this.#arcs;
    let at = from;
    let arc = arcBefore;
    for (; tiles[at] !== EMPTY; at++) {
      arc = arcAfter(arcs, this.#graph, arc, tiles[at] & LETTER);
      if (arc === NONE) return;
    }
    if (arcs[arc + FIRST_ARC] & 1 && held !== rack.whole && !this.#ranking.passesOver(this.#start, at, held, blanked))
      this.#found(at);
    const mask = arcs[arc + TILE_MASK];
    const choices = mask & allowed[at] & reach[held];
    if (choices === 0) return;

    const first = arcs[arc + FIRST_ARC] >> 1;
    const blanks = held & rack.blanks;
    const next = wanted[at + 1];
    const ifOld = tiles[at + 1] === EMPTY ? 0 : ANY_TILE;
    for (let rest = choices & ~(1 << SHARED_BIT); rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const tile = 31 - Math.clz32(bit);
      const after = first + countBits(mask & (bit - 1)) * ARC_SIZE;
      const own = held & slots[tile];
      const free = own === 0 ? blanks : own;
      const left = held ^ (free & -free);
      const followers = (arcs[after + TILE_MASK] & (reach[left] | ifOld)) | (arcs[after + FIRST_ARC] << NO_BIT);
      if ((followers & next) === 0) continue;
      word[at] = tile;
      this.#goOn(at + 1, after, left, own === 0 ? tile : blanked);
    }
    if (choices & (1 << SHARED_BIT)) this.#laySharing(at, arc, held, blanked);
  }

  /** The tiles of a large alphabet that no mask tells apart. */
  #laySharing(at: number, arc: number, held: number, blanked: number): void {
    const last = lastArcOf(this.#graph, arc);
    for (let after = firstArcBy(this.#arcs, arc, 1 << SHARED_BIT); after <= last; after += ARC_SIZE) {
      const tile = tileOfArc(this.#graph, after);
      const free = held & slots[tile] || held & rack.blanks;
      if (free === 0 || !allows(this.#arcs, this.#graph, at, tile)) continue;
      word[at] = tile;
      this.#goOn(at + 1, after, held ^ (free & -free), free & rack.blanks ? tile : blanked);
    }
  }

  #found(end: number): void {
    const { fields } = stems;
    for (let stem = this.#unspelt; stem !== 0; stem = fields[stem + SHORTER])
      word[this.#start + fields[stem + LENGTH] - 1] = fields[stem + TILE];
    this.#unspelt = 0;
    this.#ranking.add(this.#start, end);
  }
}
