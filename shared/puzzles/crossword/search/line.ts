// One row or column as the search needs it: for each empty square, what the word across it allows and is worth.
import { ARC_SIZE, arcAfter, bitOf, FIRST_ARC, SHARED_BIT, TILE_MASK } from '../../../dawg/arc-table.ts';
import { type Graph, NONE } from '../../../dawg/graph.ts';
import { factorsOf, type Layout, MAX_SQUARES_ACROSS } from '../games.ts';
import { BLANK, EMPTY, LETTER } from '../tile-text.ts';
import type { Turn } from '../turn.ts';
import { ANY_TILE, rack, reach } from './rack.ts';
import { WORD_END } from './stems.ts';

/** The board is kept with a border of empty squares, in rows of this length. */
const STRIDE = MAX_SQUARES_ACROSS + 2;

const bySquare = () => new Int32Array(MAX_SQUARES_ACROSS + 1);

/** `opening` is the place that the first play has to cover, if there has been none. What is in use is a mask. */
export const line = {
  isDown: false,
  index: 0,
  length: 0,
  layout: [] as Layout,
  opening: NONE,
  loads: 0,
  rowsInUse: 0,
  columnsInUse: 0,
};
/** The square past the end reads as empty, and allows nothing. */
export const tiles = bySquare();
/** The new tiles that a square takes, as a mask of the arc table. For the tiles that share a bit, ask `allows`. */
export const allowed = bySquare();
/** What a word must be able to go on with on reaching a square: its tile, or else one that it allows or the end. */
export const wanted = bySquare();
export const isAnchor = bySquare();
export const letterTimes = bySquare();
export const wordTimes = bySquare();
/** As `wordTimes`, but 0 where no word crosses. */
export const crossTimes = bySquare();
/** The value of the old tiles in the word that crosses. */
export const crossValue = bySquare();
/** By tile, blanks included. */
export const values = new Int32Array(2 * BLANK);

const board = new Int32Array(STRIDE * STRIDE);

export function loadBoard({ squares: { rows, columns, tiles: laid }, scoring }: Turn): void {
  board.fill(EMPTY);
  line.opening = ((rows >> 1) + 1) * STRIDE + (columns >> 1) + 1;
  line.rowsInUse = 1 << (rows >> 1);
  line.columnsInUse = 1 << (columns >> 1);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (laid[cell] === EMPTY) continue;
      board[(row + 1) * STRIDE + column + 1] = laid[cell];
      line.opening = NONE;
      line.rowsInUse |= 1 << row;
      line.columnsInUse |= 1 << column;
    }
  }
  values.set(scoring.values);
  line.layout = scoring.layout;
}

/** Becomes that row or column. Returns false at once if it is too far from any tile. */
export function loadLine(arcs: Int32Array, graph: Graph, index: number, isDown: boolean): boolean {
  const inUse = isDown ? line.columnsInUse : line.rowsInUse;
  if ((((inUse << 1) >> index) & 0b111) === 0) return false;
  const { layout } = line;
  const { ofLetter, ofWord } = factorsOf(layout);
  const columns = layout[0].length;
  const length = isDown ? layout.length : columns;
  const along = isDown ? STRIDE : 1;
  const across = isDown ? 1 : STRIDE;
  line.index = index;
  line.isDown = isDown;
  line.length = length;
  line.loads++;
  for (let at = 0, place = (index + 1) * across + along; at < length; at++, place += along) {
    tiles[at] = board[place];
    isAnchor[at] = 0;
    wanted[at] = 1 << bitOf(board[place] & LETTER);
    if (board[place] !== EMPTY) continue;
    const cell = isDown ? at * columns + index : index * columns + at;
    const crosses = board[place - across] !== EMPTY || board[place + across] !== EMPTY;
    if (crosses || board[place - along] !== EMPTY || board[place + along] !== EMPTY || place === line.opening)
      isAnchor[at] = 1;
    letterTimes[at] = ofLetter[cell];
    wordTimes[at] = ofWord[cell];
    crossTimes[at] = crosses ? wordTimes[at] : 0;
    crossValue[at] = crosses ? valueFrom(place, across) + valueFrom(place, -across) : 0;
    allowed[at] = crosses ? allowedAt(arcs, graph, place, across) : ANY_TILE;
    wanted[at] = allowed[at] | WORD_END;
  }
  tiles[length] = EMPTY;
  allowed[length] = 0;
  wanted[length] = WORD_END;
  return true;
}

export function allows(arcs: Int32Array, graph: Graph, at: number, tile: number): boolean {
  const [along, across] = line.isDown ? [STRIDE, 1] : [1, STRIDE];
  const place = (line.index + 1) * across + (at + 1) * along;
  return crossTimes[at] === 0 || endsWord(arcs, graph, arcBefore(arcs, graph, place, across), tile, place, across);
}

function valueFrom(place: number, step: number): number {
  let sum = 0;
  for (let next = place + step; board[next] !== EMPTY; next += step) sum += values[board[next]];
  return sum;
}

function allowedAt(arcs: Int32Array, graph: Graph, place: number, step: number): number {
  const arc = arcBefore(arcs, graph, place, step);
  if (arc === NONE) return 0;
  const choices = arcs[arc + TILE_MASK] & reach[rack.whole];
  let allowed = choices & (1 << SHARED_BIT);
  for (let rest = choices ^ allowed; rest !== 0; rest &= rest - 1)
    if (endsWord(arcs, graph, arc, 31 - Math.clz32(rest & -rest), place, step)) allowed |= rest & -rest;
  return allowed;
}

function arcBefore(arcs: Int32Array, graph: Graph, place: number, step: number): number {
  let start = place;
  while (board[start - step] !== EMPTY) start -= step;
  return follow(arcs, graph, arcs.length - ARC_SIZE, start, step);
}

function endsWord(arcs: Int32Array, graph: Graph, before: number, tile: number, place: number, step: number): boolean {
  const arc = before === NONE ? NONE : follow(arcs, graph, arcAfter(arcs, graph, before, tile), place + step, step);
  return arc !== NONE && (arcs[arc + FIRST_ARC] & 1) === 1;
}

function follow(arcs: Int32Array, graph: Graph, from: number, start: number, step: number): number {
  let arc = from;
  for (let place = start; board[place] !== EMPTY && arc !== NONE; place += step)
    arc = arcAfter(arcs, graph, arc, board[place] & LETTER);
  return arc;
}
