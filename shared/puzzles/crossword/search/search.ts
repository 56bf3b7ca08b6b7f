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
  FRUITFUL_FOLLOWERS,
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
  const arcs = arcTableOf(graph);
  const search: Search = { graph, arcs, ranking, start: 0, unspelt: 0 };
  const { rows, columns } = turn.squares;
  const own = ++searches;
  for (let index = 0; index < rows + columns; index++) {
    if (inTables !== own) {
      loadRack(turn.rack, turn.scoring.values);
      loadBoard(turn);
      stems.list(arcs, graph);
      inTables = own;
    }
    if (loadLine(arcs, graph, index < rows ? index : index - rows, index >= rows)) searchLine(search);
    yield (index + 1) / (rows + columns);
  }
  return ranking.finish();
}

interface Search {
  readonly graph: Graph;
  readonly arcs: Int32Array;
  readonly ranking: Ranking;
  /** Of the word that is being laid. Most stems lead to none that is kept, so one is spelt only when it does. */
  start: number;
  unspelt: number;
}

function searchLine(search: Search): void {
  for (let at = 0, room = 0; at < line.length; at++) {
    const follows = at > 0 && tiles[at - 1] !== EMPTY;
    if (isAnchor[at] && !follows) startFromRack(search, at, Math.min(room + 1, RACK_SIZE));
    if (tiles[at] !== EMPTY && !follows) {
      search.start = at;
      search.unspelt = 0;
      followOld(search, at, search.arcs.length - ARC_SIZE, rack.whole, 0);
    }
    room = isAnchor[at] || tiles[at] !== EMPTY ? 0 : room + 1;
  }
}

function startFromRack(search: Search, anchor: number, longest: number): void {
  const { fields, index, firstEntry } = stems;
  const next = wanted[anchor + 1];
  const isOld = tiles[anchor + 1] !== EMPTY;
  const followers = isOld ? FOLLOWERS : reachesOld(anchor) ? HELD_FOLLOWERS : FRUITFUL_FOLLOWERS;
  for (let rest = allowed[anchor] & reach[rack.whole]; rest !== 0; rest &= rest - 1) {
    const bit = 31 - Math.clz32(rest & ~(rest - 1));
    const end = firstEntry[bit * RACK_SIZE + longest];
    for (let entry = firstEntry[bit * RACK_SIZE]; entry < end; entry += ENTRY_SIZE) {
      const fitting = index[entry + followers] & next;
      if (fitting === 0) continue;
      const stem = index[entry + STEM];
      if (bit === SHARED_BIT && !allows(search.arcs, search.graph, anchor, fields[stem + TILE])) continue;
      search.start = anchor + 1 - fields[stem + LENGTH];
      search.unspelt = stem;
      const held = fields[stem + HELD];
      if (fitting < 0) endWord(search, anchor + 1, held, fields[stem + BLANKED]);
      if ((fitting & ANY_TILE) === 0) continue;
      if (isOld) followOld(search, anchor + 1, fields[stem + ARC], held, fields[stem + BLANKED]);
      else lay(search, anchor + 1, fields[stem + ARC], fitting & ANY_TILE, held, fields[stem + BLANKED]);
    }
  }
}

function reachesOld(anchor: number): boolean {
  for (let at = anchor + 1; at <= anchor + RACK_SIZE; at++) {
    if (tiles[at] !== EMPTY) return true;
    if (allowed[at] === 0) break;
  }
  return false;
}

function followOld(search: Search, from: number, arcBefore: number, held: number, blanked: number): void {
  const { arcs } = search;
  let at = from;
  let arc = arcBefore;
  for (; tiles[at] !== EMPTY; at++) {
    arc = arcAfter(arcs, search.graph, arc, tiles[at] & LETTER);
    if (arc === NONE) return;
  }
  if (arcs[arc + FIRST_ARC] & 1 && held !== rack.whole) endWord(search, at, held, blanked);
  const choices = arcs[arc + TILE_MASK] & allowed[at] & reach[held];
  if (choices !== 0) lay(search, at, arc, choices, held, blanked);
}

/** Tries each of the choices on an empty square. */
function lay(search: Search, at: number, arc: number, choices: number, held: number, blanked: number): void {
  const { arcs } = search;
  const mask = arcs[arc + TILE_MASK];
  const first = arcs[arc + FIRST_ARC] >> 1;
  const blanks = held & rack.blanks;
  const next = wanted[at + 1];
  const ifOld = tiles[at + 1] === EMPTY ? 0 : ANY_TILE;
  for (let rest = choices & ~(1 << SHARED_BIT); rest !== 0; rest &= rest - 1) {
    const below = (rest - 1) & ~rest;
    const after = first + countBits(mask & below) * ARC_SIZE;
    const followers = (arcs[after + TILE_MASK] | (arcs[after + FIRST_ARC] << NO_BIT)) & next;
    if (followers === 0) continue;
    const tile = 32 - Math.clz32(below);
    const own = held & slots[tile];
    const free = own === 0 ? blanks : own;
    const left = held ^ (free & ~(free - 1));
    const more = followers & (reach[left] | ifOld);
    const nowBlanked = own === 0 ? tile : blanked;
    word[at] = tile;
    if (followers < 0) endWord(search, at + 1, left, nowBlanked);
    if (more === 0) continue;
    if (ifOld === 0) lay(search, at + 1, after, more, left, nowBlanked);
    else followOld(search, at + 1, after, left, nowBlanked);
  }
  if (choices & (1 << SHARED_BIT)) laySharing(search, at, arc, held, blanked);
}

/** The tiles of a large alphabet that no mask tells apart. */
function laySharing(search: Search, at: number, arc: number, held: number, blanked: number): void {
  const { arcs, graph } = search;
  for (let after = firstArcBy(arcs, arc, 1 << SHARED_BIT); after <= lastArcOf(graph, arc); after += ARC_SIZE) {
    const tile = tileOfArc(graph, after);
    const free = held & slots[tile] || held & rack.blanks;
    if (free === 0 || !allows(arcs, graph, at, tile)) continue;
    word[at] = tile;
    followOld(search, at + 1, after, held ^ (free & -free), free & rack.blanks ? tile : blanked);
  }
}

function endWord(search: Search, end: number, held: number, blanked: number): void {
  const { ranking, start } = search;
  if (ranking.passesOver(start, end, held, blanked)) return;
  const { fields } = stems;
  for (let stem = search.unspelt; stem !== 0; stem = fields[stem + SHORTER])
    word[start + fields[stem + LENGTH] - 1] = fields[stem + TILE];
  search.unspelt = 0;
  ranking.add(start, end);
}
