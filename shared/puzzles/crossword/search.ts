// Runs a turn through the kernel, the WebAssembly module that is built from kernel/.
/// <reference path="../assemblyscript.d.ts" />
import { type Graph, rootOf } from '../../dawg/graph.ts';
import type { Sliced } from '../../slices.ts';
import { factorsOf } from './games.ts';
import kernelBytes from './kernel/index.ts?assemblyscript';
import type { Turn } from './turn.ts';

export interface RankedPlay {
  /** Its score, plus the value of what it leaves. */
  readonly rank: number;
  readonly score: number;
  /** What is left of the rack, with a bit for each slot. */
  readonly held: number;
  readonly isDown: boolean;
  /** Its row or column, and its word's first square in that. */
  readonly line: number;
  readonly start: number;
  /** The new ones. */
  readonly tiles: number[];
}

interface Terms {
  readonly limit: number;
  /** By what is held. */
  readonly leaveValues: Float64Array;
}

interface Kernel {
  readonly memory: WebAssembly.Memory;
  reserveArcs(edges: number): void;
  setArc(edge: number, tile: number, isLast: boolean, firstEdge: number, edges: number, endsWord: number): void;
  clearBoard(rows: number, columns: number): void;
  setCell(row: number, column: number, tile: number, letterTimes: number, wordTimes: number): void;
  setValue(tile: number, value: number): void;
  clearRack(): void;
  addToRack(tile: number, value: number): void;
  setLeaveValue(held: number, value: number): void;
  startSearch(bingo: number, limit: number): void;
  searchLine(index: number): void;
  finishRanking(): number;
}

/** A search takes its dictionary's kernel from here, so one that starts while another is paused gets its own. */
const idle = new WeakMap<Graph, Kernel>();
/** Memory can't shrink, so a kernel that a search has grown by more than this is let go. */
const MOST_GROWTH = 2 ** 23;

let compiled: WebAssembly.Module | undefined;
let reported: RankedPlay[] = [];

const host = {
  reportPlay(rank: number, score: number, held: number, isDown: number, line: number, start: number): void {
    reported.push({ rank, score, held, isDown: isDown !== 0, line, start, tiles: [] });
  },
  reportTile(tile: number): void {
    reported[reported.length - 1].tiles.push(tile);
  },
};

/** The best come first. Equals go by score, and then in the order in which they were found. */
export function* searchPlays(graph: Graph, turn: Turn, terms: Terms): Sliced<{ count: number; best: RankedPlay[] }> {
  const kernel = idle.get(graph) ?? kernelFor(graph);
  idle.delete(graph);
  const bytesBefore = kernel.memory.buffer.byteLength;
  loadTurn(kernel, turn, terms);
  const lines = turn.squares.rows + turn.squares.columns;
  for (let line = 0; line < lines; line++) {
    kernel.searchLine(line);
    yield (line + 1) / lines;
  }
  const count = kernel.finishRanking();
  const best = reported;
  reported = [];
  if (kernel.memory.buffer.byteLength - bytesBefore <= MOST_GROWTH) idle.set(graph, kernel);
  return { count, best: best.sort((a, b) => b.rank - a.rank || b.score - a.score).slice(0, terms.limit) };
}

function kernelFor(graph: Graph): Kernel {
  const { firstEdge, endsWord, tiles, targets } = graph;
  compiled ??= new WebAssembly.Module(kernelBytes());
  const kernel = new WebAssembly.Instance(compiled, { host }).exports as unknown as Kernel;
  const setArc = (edge: number, tile: number, isLast: boolean, target: number) =>
    kernel.setArc(edge, tile, isLast, firstEdge[target], firstEdge[target + 1] - firstEdge[target], endsWord[target]);
  kernel.reserveArcs(tiles.length);
  // A node comes after those that it leads to, as the kernel needs.
  for (let node = 0; node < endsWord.length; node++)
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++)
      setArc(edge, tiles[edge], edge + 1 === firstEdge[node + 1], targets[edge]);
  setArc(-1, 0, true, rootOf(graph));
  return kernel;
}

function loadTurn(kernel: Kernel, { squares, rack, scoring }: Turn, { limit, leaveValues }: Terms): void {
  const { rows, columns, tiles } = squares;
  const { ofLetter, ofWord } = factorsOf(scoring.layout);
  kernel.clearBoard(rows, columns);
  for (let row = 0, cell = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, cell++)
      kernel.setCell(row, column, tiles[cell], ofLetter[cell], ofWord[cell]);
  for (let tile = 0; tile < scoring.values.length; tile++) kernel.setValue(tile, scoring.values[tile]);
  kernel.clearRack();
  for (const tile of rack) kernel.addToRack(tile, scoring.values[tile] ?? 0);
  for (let held = 0; held < 1 << rack.length; held++) kernel.setLeaveValue(held, leaveValues[held]);
  kernel.startSearch(scoring.bingo, limit);
}
