// A word search's grid, and all of its straight lines as one text, in which words can be looked for as strings.
import { MAX_BOARD_CHARACTERS, MAX_STRAIGHT_SIDE } from '../../board/board.ts';
import { BLOCKED, type CellTexts, isRectangle, splitBoard } from '../../board/board-text.ts';
import { MAX_CELL_LETTERS } from '../../board/cells.ts';
import { groupBy } from '../../collections.ts';
import { excerpt, fail } from '../../errors.ts';

/** Rewrites text so that what counts as the same letter is the same. */
export type Fold = (text: string) => string;

/** Of the dictionary's words. Filler letters spell shorter ones everywhere. */
export const DEFAULT_MIN_LENGTH = 4;

const CELL = new RegExp(`^(?:[\\p{L}\\p{N}·]\\p{M}*){1,${MAX_CELL_LETTERS}}$`, 'u');
const HOLE = /^[._·-]$/;

/** The rows as they are written, without empty lines, or a title above them. */
export function rowsOf(text: string): string[][] {
  if (text.length > MAX_BOARD_CHARACTERS) fail('boardTooLong', { limit: MAX_BOARD_CHARACTERS });
  const lines = text.split(/\r\n|[\n\r]/).filter((line) => line.trim() !== '');
  const whole = splitBoard(lines.join('\n'));
  if (lines.length < 4 || isRectangle(whole) || !/\p{L}{2}/u.test(lines[0])) return whole;
  // A first row that has only lost or gained a letter is a fault to point out.
  const below = splitBoard(lines.slice(1).join('\n'));
  const isTitle =
    /\S\S\s+\S|\p{Lu}\p{Ll}{2}|:/u.test(lines[0]) ||
    (/\S[ \t,;]\S/.test(lines[1]) && !/[ \t,;]\S/.test(lines[0].trim()));
  return isTitle && isRectangle(below) ? below : whole;
}

/** Any letter or digit will do, since the words to find needn't be in the dictionary's alphabet. */
export function parseGrid(text: string, fold: Fold): string[][] {
  const rows = rowsOf(text);
  if (rows.length === 0) fail('boardEmpty', {});
  const folded = new Map<string, string>();
  const cells = rows.map((row, r) =>
    row.map((written, c) => {
      if (!folded.has(written)) {
        if (!CELL.test(written) && !HOLE.test(written))
          fail('cellNotALetter_anyAlphabet', { row: r + 1, cell: c + 1, text: excerpt(written) });
        folded.set(written, HOLE.test(written) ? BLOCKED : fold(written));
      }
      return folded.get(written) ?? written;
    }),
  );
  const columns = rows[0].length;
  const ragged = rows.findIndex(({ length }) => length !== columns);
  if (ragged !== -1) fail('boardRagged', { row: ragged + 1, cells: rows[ragged].length, expected: columns });
  if (Math.max(rows.length, columns) > MAX_STRAIGHT_SIDE)
    fail('boardTooLarge', { rows: rows.length, columns, max: MAX_STRAIGHT_SIDE });
  if ([...folded.values()].every((cell) => cell === BLOCKED)) fail('boardAllBlocked', {});
  return cells;
}

/** As steps down and to the right, the commonest in puzzles first. */
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
  [0, -1],
  [-1, 0],
  [-1, -1],
  [1, -1],
];
const NO_CELL = -1;

export class Lines {
  /** Each line in each direction, with a dot for a hole and after the line. */
  readonly text: string;
  /** By place in the text. */
  readonly #cells: number[] = [];
  #byStart?: Map<number, number[]>;

  constructor(grid: CellTexts) {
    const parts: string[] = [];
    const [rows, columns] = [grid.length, grid[0].length];
    const has = (row: number, column: number) => row >= 0 && row < rows && column >= 0 && column < columns;
    for (const [down, right] of DIRECTIONS) {
      for (let first = 0; first < rows * columns; first++) {
        let row = Math.floor(first / columns);
        let column = first % columns;
        if (has(row - down, column - right)) continue;
        for (; has(row, column); row += down, column += right) {
          parts.push(grid[row][column]);
          for (let left = grid[row][column].length; left > 0; left--) this.#cells.push(row * columns + column);
        }
        parts.push(BLOCKED);
        this.#cells.push(NO_CELL);
      }
    }
    this.text = parts.join('');
  }

  cellAt(place: number): number {
    return this.#cells[place];
  }

  /** The cells of a stretch of the text. Undefined if it takes only a part of one, such as the U of QU. */
  pathOf(start: number, end: number): number[] | undefined {
    const cells = this.#cells;
    if (cells[start - 1] === cells[start] || cells[end - 1] === cells[end]) return undefined;
    return cells.slice(start, end).filter((cell, index) => cell !== cells[start + index - 1]);
  }

  pathsOf(word: string): number[][] {
    const paths: number[][] = [];
    for (const start of this.#placesFor(word)) {
      const path = this.text.startsWith(word, start) && this.pathOf(start, start + word.length);
      if (path) paths.push(path);
    }
    return paths;
  }

  /** Those that have its first two characters. */
  #placesFor(word: string): Iterable<number> {
    if (word.length < 2) return this.#cells.keys();
    const keyAt = (text: string, at: number) => (text.charCodeAt(at) << 14) ^ text.charCodeAt(at + 1);
    this.#byStart ??= groupBy(this.#cells.keys(), (place) => keyAt(this.text, place));
    return this.#byStart.get(keyAt(word, 0)) ?? [];
  }
}
