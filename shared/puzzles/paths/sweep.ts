// The quick way through a usual board, in the WebAssembly module that is built from kernel/. It gives what the walk of
// search.ts would give, all at once.
/// <reference path="../../assemblyscript.d.ts" />
import type { Board } from '../../board/board.ts';
import { onceEach } from '../../collections.ts';
import { ARC_SIZE, SHARED_BIT, writeArcs } from '../../dawg/arc-table.ts';
import { type Graph, NONE } from '../../dawg/graph.ts';
import type { FoundWord, SearchOutcome, SearchTerms } from './finds.ts';
import kernelBytes from './kernel/index.ts?assemblyscript';

const MAX_CELLS = 64;
const MAX_LETTERS = 127;
/** Of a `Word` in kernel/words.ts, in bytes. */
const [POINTS, PATH_START, TEXT_START, LETTERS, WORD_SIZE] = [0, 8, 10, 12, 16];

interface Kernel extends Record<'WORDS' | 'PATHS' | 'TEXT', { readonly value: number }> {
  readonly memory: WebAssembly.Memory;
  reserveArcs(count: number): number;
  startBoard(rows: number, columns: number): void;
  setCell(
    cell: number,
    tile: number,
    second: number,
    text: number,
    letters: number,
    points: number,
    factor: number,
  ): void;
  countSteps(): number;
  sweep(minLength: number, seeksBest: boolean): number;
}

const UTF_16 = new TextDecoder('utf-16le', { ignoreBOM: true });

let compiled: WebAssembly.Module | undefined;

class Sweeper {
  readonly arcs: Int32Array;
  readonly #kernel: Kernel;
  readonly #words: DataView;
  readonly #paths: Uint8Array;
  readonly #text: Uint16Array;

  constructor(graph: Graph) {
    compiled ??= new WebAssembly.Module(kernelBytes());
    const kernel = new WebAssembly.Instance(compiled).exports as unknown as Kernel;
    const address = kernel.reserveArcs(graph.tiles.length + 1);
    const { buffer } = kernel.memory;
    this.arcs = writeArcs(graph, new Int32Array(buffer, address, (graph.tiles.length + 1) * ARC_SIZE));
    this.#kernel = kernel;
    this.#words = new DataView(buffer, kernel.WORDS.value);
    this.#paths = new Uint8Array(buffer, kernel.PATHS.value);
    this.#text = new Uint16Array(buffer, kernel.TEXT.value);
  }

  /** Undefined if the board has to be walked. Only a walk can halt at the step limit with the right words. */
  sweep(board: Board, { minLength, maxSteps, score, seeksBest = false }: SearchTerms): SearchOutcome | undefined {
    if (!this.#load(board)) return undefined;
    const count = this.#kernel.sweep(minLength, seeksBest);
    const steps = this.#kernel.countSteps();
    return count < 0 || steps > maxSteps ? undefined : { words: this.#read(count, score), steps, complete: true };
  }

  /** Returns whether the kernel can take the board. */
  #load({ rows, columns, cells }: Board): boolean {
    if (cells.length > MAX_CELLS) return false;
    const kernel = this.#kernel;
    kernel.startBoard(rows, columns);
    let allLetters = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      const { tiles, text, letters, points, wordFactor } = cells[cell];
      if (tiles.length === 0) continue;
      const second = tiles.length > 1 ? tiles[1] : NONE;
      if (text.length > 2 || tiles[0] >= SHARED_BIT || second >= SHARED_BIT) return false;
      // With both QU and Q, a word's paths could differ in length.
      if (second !== NONE && cells.some((other) => other.tiles[0] === tiles[0] && other.text !== text)) return false;
      const units = text.charCodeAt(0) | (text.length > 1 ? text.charCodeAt(1) << 16 : 0);
      kernel.setCell(cell, tiles[0], second, units, letters, points, wordFactor);
      allLetters += letters;
    }
    return allLetters <= MAX_LETTERS;
  }

  #read(count: number, scoreOf: SearchTerms['score']): FoundWord[] {
    const records = this.#words;
    const paths = this.#paths;
    const firstUnit = records.getUint16(TEXT_START, true);
    const units = this.#text.subarray(firstUnit, records.getUint16(count * WORD_SIZE + TEXT_START, true));
    // Cutting one string up is much quicker than joining each word's letters.
    const text = UTF_16.decode(units);
    const words = new Array<FoundWord>(count);
    for (let index = 0, pathAt = records.getUint16(PATH_START, true), textAt = 0; index < count; index++) {
      const record = index * WORD_SIZE;
      const path = new Array<number>(records.getUint16(record + WORD_SIZE + PATH_START, true) - pathAt);
      for (let step = 0; step < path.length; step++) path[step] = paths[pathAt++];
      const textEnd = records.getUint16(record + WORD_SIZE + TEXT_START, true) - firstUnit;
      const word = text.slice(textAt, textEnd);
      textAt = textEnd;
      words[index] = scoreOf
        ? {
            word,
            path,
            score: scoreOf(
              records.getUint16(record + LETTERS, true),
              records.getFloat64(record + POINTS, true),
              path.length,
            ),
          }
        : { word, path };
    }
    return words;
  }
}

/** The smallest module there is: the magic number and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

function allowsWebAssembly(): boolean {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    // Only a page's policy, or a browser with it turned off, refuses this one. Browsers differ in what they throw.
    return false;
  }
}

function sweeperFor(graph: Graph): Sweeper | undefined {
  try {
    return allowsWebAssembly() ? new Sweeper(graph) : undefined;
  } catch (error) {
    // There is no memory for another instance.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A dictionary's arc table, which lies in its kernel's memory and serves the walk too. With no kernel, every board is walked. */
export const tablesOf = onceEach((graph: Graph): { arcs: Int32Array; sweeper?: Sweeper } => {
  const sweeper = sweeperFor(graph);
  return { arcs: sweeper?.arcs ?? writeArcs(graph, new Int32Array((graph.tiles.length + 1) * ARC_SIZE)), sweeper };
});
