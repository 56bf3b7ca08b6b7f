// What filters and hints need to know about a solution's words. A search keeps only one path for a word, but a player
// may trace any, so questions about cells are answered from the board.

import type { Board } from '../../../shared/board/board.ts';
import type { Cell } from '../../../shared/board/cells.ts';
import { groupBy } from '../../../shared/collections.ts';
import type { FoundWord } from '../../../shared/puzzles/paths/finds.ts';
import type { CellFilter } from '../../messaging/view.ts';

export interface IndexedWord extends FoundWord {
  /** Its tiles as character codes, which sort in the tile set's order. */
  key: string;
  letters: number;
}

/** On a board of one repeated letter the paths are countless, so tracing one word gives up after this many cells. */
const MAX_TRACE_STEPS = 20_000;

const keyOf = ({ tiles }: Cell) => String.fromCharCode(...tiles);

export function indexWords(words: readonly FoundWord[], { cells }: Board): IndexedWord[] {
  const keys = cells.map(keyOf);
  return words.map((found) => ({
    ...found,
    key: found.path.map((cell) => keys[cell]).join(''),
    letters: found.path.reduce((sum, cell) => sum + cells[cell].letters, 0),
  }));
}

export function withoutIndex({ word, path, score }: IndexedWord): FoundWord {
  return { word, path, score };
}

export class WordIndex {
  readonly words: readonly IndexedWord[];
  readonly #board: Board;
  readonly #keys: string[];
  readonly #neighbours: number[][];
  readonly #cellsByTile: Map<string, number[]>;
  readonly #starts = new Map<string, number[]>();

  constructor(words: readonly FoundWord[], board: Board) {
    const { rows, columns, cells } = board;
    this.words = indexWords(words, board);
    this.#board = board;
    this.#keys = cells.map(keyOf);
    this.#cellsByTile = groupBy(cells.keys(), (cell) => this.#keys[cell].charAt(0));
    const around = (line: number, lines: number) =>
      [line - 1, line, line + 1].filter((each) => each >= 0 && each < lines);
    this.#neighbours = cells.map((_, cell) =>
      around(Math.floor(cell / columns), rows).flatMap((row) =>
        around(cell % columns, columns).map((column) => row * columns + column),
      ),
    );
  }

  /** A path for the word that starts at the cell or passes through it, if it has one. */
  pathBy({ key, path }: IndexedWord, { cell, mode }: CellFilter): number[] | undefined {
    if (mode === 'starts' ? path[0] === cell : path.includes(cell)) return path;
    if (!this.#keys[cell] || !key.includes(this.#keys[cell])) return undefined;
    return this.#trace(key, mode === 'starts' ? [cell] : (this.#cellsByTile.get(key[0]) ?? []), cell);
  }

  /** Every cell that the word can start at. */
  startsOf({ key }: IndexedWord): number[] {
    const starts =
      this.#starts.get(key) ?? (this.#cellsByTile.get(key[0]) ?? []).filter((cell) => this.#trace(key, [cell], cell));
    this.#starts.set(key, starts);
    return starts;
  }

  #trace(key: string, starts: readonly number[], through: number): number[] | undefined {
    const { columns } = this.#board;
    const distanceOf = (cell: number) =>
      Math.max(
        Math.abs((cell % columns) - (through % columns)),
        Math.abs(Math.floor(cell / columns) - Math.floor(through / columns)),
      );
    const path: number[] = [];
    let steps = 0;
    const extend = (cell: number, at: number, hasPassed: boolean): boolean => {
      const tiles = this.#keys[cell];
      if (!tiles || !key.startsWith(tiles, at) || path.includes(cell) || ++steps > MAX_TRACE_STEPS) return false;
      const [end, passes] = [at + tiles.length, hasPassed || cell === through];
      if (!passes && distanceOf(cell) > key.length - end) return false;
      path.push(cell);
      if (end === key.length || this.#neighbours[cell].some((next) => extend(next, end, passes))) return true;
      path.pop();
      return false;
    };
    return starts.some((cell) => extend(cell, 0, false)) ? path : undefined;
  }
}
