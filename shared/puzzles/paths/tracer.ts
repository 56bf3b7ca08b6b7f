// A search keeps only one path for a word, but a player may trace any, so questions about cells are answered by
// tracing the word on the board again.
import type { Board } from '../../board/board.ts';
import type { Cell } from '../../board/cells.ts';
import { groupBy } from '../../collections.ts';
import type { Answer, CellFilter, Tracer } from '../kind.ts';

/** On a board of one repeated letter the paths are countless, so tracing one word gives up after this many cells. */
const MAX_TRACE_STEPS = 20_000;

const keyOf = ({ tiles }: Cell) => String.fromCharCode(...tiles);

export class PathTracer implements Tracer {
  readonly #board: Board;
  readonly #keys: string[];
  readonly #neighbours: number[][];
  readonly #cellsByTile: Map<string, number[]>;
  readonly #starts = new Map<string, number[]>();

  constructor(board: Board) {
    const { rows, columns, cells } = board;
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

  by(answer: Answer, { cell, mode }: CellFilter): Answer | undefined {
    const { tiles: key, cells } = answer;
    if (mode === 'starts' ? cells[0] === cell : cells.includes(cell)) return answer;
    if (!this.#keys[cell] || !key.includes(this.#keys[cell])) return undefined;
    const path = this.#trace(key, mode === 'starts' ? [cell] : (this.#cellsByTile.get(key[0]) ?? []), cell);
    return path && { ...answer, cells: path };
  }

  startsOf({ tiles: key }: Answer): number[] {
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
