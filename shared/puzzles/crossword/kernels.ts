// Instances of the kernel, the WebAssembly module that is built from kernel/, and what crosses to and from them.
/// <reference path="../../assemblyscript.d.ts" />
import { type Graph, rootOf } from '../../dawg/graph.ts';
import kernelBytes from './kernel/index.ts?assemblyscript';
import { factorsOf } from './layout.ts';
import type { Squares } from './position.ts';
import type { Rules } from './rules.ts';
import { BLANK, EMPTY, LETTER } from './sizes.ts';

export interface FoundPlay {
  readonly score: number;
  /** What is left of the rack, with a bit for each slot. */
  readonly held: number;
  readonly isDown: boolean;
  /** Its word's first. */
  readonly cell: number;
  /** The new ones. */
  readonly tiles: readonly number[];
}

/** A truth value comes back as 0 or 1. */
type Flag = number;

/** Each is described where kernel/index.ts has it from. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  reserveArcs(edges: number): void;
  setArc(edge: number, tile: number, isLast: boolean, firstEdge: number, edges: number, endsWord: number): void;

  clearBoard(rows: number, columns: number, tilesInSet: number, bingo: number): void;
  setPremium(row: number, column: number, letterTimes: number, wordTimes: number): void;
  setTile(row: number, column: number, tile: number): void;
  setValue(tile: number, value: number): void;
  setEnding(racksCount: boolean, exchangeLimit: number): void;
  clearTiles(): void;
  addToRack(side: number, tile: number): void;
  addToBag(tile: number): void;

  setLeaveValue(held: number, value: number): void;
  startListing(limit: number, reportsWords: boolean): void;
  searchLine(index: number): void;
  finishListing(): number;
  reportKept(place: number): void;

  startAnalysis(): void;
  reserveLeaveWeights(count: number): number;
  setKind(tile: number, isVowel: boolean): void;
  startRollouts(): void;
  deal(seed: number, number: number, held: number, exchanges: boolean): void;
  playTurn(): Flag;
  reportLastPlay(): void;
  tilesLeft(): number;
  gainSoFar(): number;
  takeBack(): void;

  clearEndgame(): void;
  startProbe(target: number, width: number, followsPass: boolean, isLastTurn: boolean): void;
  goOnProbing(nodes: number): number;
  abandonProbe(): void;
  boundFound(): number;
  isBoundProved(): Flag;
  reportBestPlay(): void;
}

type Shape = Pick<Squares, 'rows' | 'columns'>;

let compiled: WebAssembly.Module | undefined;
/** Whose kernel is running. A kernel never pauses between being called and reporting. */
let shape: Shape;
let listener: (play: FoundPlay) => void;

const host = {
  reportPlay(
    score: number,
    held: number,
    line: number,
    start: number,
    count: number,
    firstFour: number,
    lastThree: number,
    blanked: number,
  ) {
    const isDown = line >= shape.rows;
    const cell = isDown ? start * shape.columns + line - shape.rows : line * shape.columns + start;
    const tiles = new Array<number>(count);
    for (let index = 0; index < count; index++) {
      const letter = ((index < 4 ? firstFour : lastThree) >> (8 * (index & 3))) & LETTER;
      tiles[index] = letter + ((blanked >> index) & 1) * BLANK;
    }
    listener({ score, held, isDown, cell, tiles });
  },
};

/** Comes before a call that reports plays. */
export function listen(board: Shape, take: (play: FoundPlay) => void): void {
  shape = board;
  listener = take;
}

let reported: FoundPlay | undefined;
const keepReported = (play: FoundPlay) => {
  reported = play;
};

/** The play that the call reports, if it does. */
export function reportOf(board: Shape, call: () => void): FoundPlay | undefined {
  reported = undefined;
  listen(board, keepReported);
  call();
  return reported;
}

/** Work takes its dictionary's kernel from here, so that what starts while other work is paused gets its own. */
export class Kernels {
  readonly #idle = new WeakMap<Graph, Kernel>();

  borrow(graph: Graph): Kernel {
    const kernel = this.#idle.get(graph) ?? kernelFor(graph);
    this.#idle.delete(graph);
    return kernel;
  }

  giveBack(graph: Graph, kernel: Kernel): void {
    this.#idle.set(graph, kernel);
  }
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

export function loadBoard(kernel: Kernel, { rows, columns, tiles }: Squares, rules: Rules): void {
  const { ofLetter, ofWord } = factorsOf(rules.layout);
  kernel.clearBoard(rows, columns, rules.values.length, rules.bingo);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      kernel.setPremium(row, column, ofLetter[cell], ofWord[cell]);
      if (tiles[cell] !== EMPTY) kernel.setTile(row, column, tiles[cell]);
    }
  }
  for (let tile = 0; tile < rules.values.length; tile++) kernel.setValue(tile, rules.values[tile]);
  kernel.setEnding(rules.ending === 'going-out', rules.exchangeLimit);
}

/** The mover's rack, the other's and the bag, in the order in which it is drawn. */
export function loadTiles(kernel: Kernel, ...[rack, other = [], bag = []]: (readonly number[])[]): void {
  kernel.clearTiles();
  for (const tile of rack) kernel.addToRack(0, tile);
  for (const tile of other) kernel.addToRack(1, tile);
  for (const tile of bag) kernel.addToBag(tile);
}
