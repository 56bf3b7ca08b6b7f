// The cheapest ways to cover a set of cells with pieces, each cell once.
//
// A beam search always covers the first free cell next. What is left to cover is then a ragged edge and the rows below
// it, which many beginnings share, so they meet in one state. The states form a graph, whose cheapest paths are the covers.
import { groupBy } from '../../collections.ts';
import type { Sliced } from '../../slices.ts';
import { type CellSet, cellsIn, firstOf, holds, keyOfSet, less } from './cell-sets.ts';
import type { Piece } from './pieces.ts';

interface State extends CellSet {
  /** Of the cheapest way to here. */
  cost: number;
  readonly ways: Way[];
}

interface Choice extends CellSet {
  readonly piece: Piece;
  readonly cost: number;
}

interface Way {
  readonly from: State;
  readonly choice: Choice;
}

export interface Effort {
  /** How many states are followed, of those with one number of free cells. */
  readonly beam: number;
  readonly covers: number;
}

/** No state is kept that costs this much more than its cheapest rival, and no cover either. */
const REACH = 16;
const ROUND = 1;

export interface Covers {
  /** Roughly the cheapest first. */
  readonly covers: Piece[][];
  /** False if the effort wasn't enough for all that are within reach. */
  readonly isWhole: boolean;
}

export function* coversOf(cells: CellSet, pieces: readonly Piece[], effort: Effort): Sliced<Covers> {
  const size = cellsIn(cells).length;
  const choices = groupBy(choicesOf(pieces.filter((piece) => holds(cells, piece))), firstOf);
  const layers = Array.from({ length: size + 1 }, () => ({ states: new Map<number, State>(), ceiling: Infinity }));
  layers[size].states.set(keyOfSet(cells), { low: cells.low, high: cells.high, cost: 0, ways: [] });
  let isWhole = true;
  for (let free = size; free > 0; free--) {
    yield 1 - free / size;
    const beam = [...layers[free].states.values()].sort((a, b) => a.cost - b.cost).slice(0, effort.beam);
    isWhole &&= beam.length === layers[free].states.size;
    layers[free].states.clear();
    for (const from of beam) {
      for (const choice of choices.get(firstOf(from)) ?? []) {
        if (!holds(from, choice)) continue;
        const layer = layers[free - choice.piece.size];
        const cost = from.cost + choice.cost;
        if (cost > layer.ceiling) continue;
        layer.ceiling = Math.min(layer.ceiling, cost + REACH);
        const rest = less(from, choice);
        const state = layer.states.get(keyOfSet(rest));
        if (state) {
          state.cost = Math.min(state.cost, cost);
          state.ways.push({ from, choice });
        } else layer.states.set(keyOfSet(rest), { low: rest.low, high: rest.high, cost, ways: [{ from, choice }] });
      }
    }
  }
  const end = layers[0].states.get(0);
  const covers = end ? cheapestWaysTo(end, effort.covers) : [];
  return { covers, isWhole: isWhole && covers.length < effort.covers };
}

/**
 * Each cell has a least share of the cost of any piece on it. That is taken off every piece, which changes no cover's
 * rank, but lets states be compared that have different cells still to cover.
 */
function choicesOf(pieces: readonly Piece[]): Choice[] {
  const costOf = ({ asTheme, asPart }: Piece) => Math.min(asTheme, asPart);
  const shares: number[] = [];
  for (const piece of pieces)
    for (const cell of piece.routes[0].path)
      shares[cell] = Math.min(shares[cell] ?? Infinity, costOf(piece) / piece.size);
  return pieces.map((piece) => {
    const cost = piece.routes[0].path.reduce((left, cell) => left - shares[cell], costOf(piece));
    return { low: piece.low, high: piece.high, piece, cost };
  });
}

/** In rounds, each of which gathers the covers that cost a little more than those of the last. */
function cheapestWaysTo(end: State, limit: number): Piece[][] {
  const covers: Piece[][] = [];
  const taken: Piece[] = [];
  function goBack(state: State, spent: number, floor: number): void {
    if (state.ways.length === 0 && spent >= floor) covers.push([...taken]);
    for (const { from, choice } of state.ways) {
      if (covers.length >= limit || spent + choice.cost + from.cost >= floor + ROUND) continue;
      taken.push(choice.piece);
      goBack(from, spent + choice.cost, floor);
      taken.pop();
    }
  }
  for (let floor = end.cost - ROUND / 2; floor < end.cost + REACH && covers.length < limit; floor += ROUND)
    goBack(end, 0, floor);
  return covers;
}
