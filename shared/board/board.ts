import { excerpt, fail } from '../errors.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { type CellTexts, splitBoard } from './board-text.ts';
import { type Cell, type CellRules, cellReaderFor, MAX_CELL_LETTERS } from './cells.ts';

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** Row after row. */
  readonly cells: readonly Cell[];
}

export const MAX_SIDE = 32;
/** Room for the largest board with three letters in each cell, and generous spacing. */
export const MAX_BOARD_CHARACTERS = 16_384;

const STRICT_SIDE = { min: 2, max: 7 };
const STRICT_CHARACTERS = 4096;

export function parseBoard(text: string, tileSet: TileSet, rules: CellRules): Board {
  const limit = rules.strict ? STRICT_CHARACTERS : MAX_BOARD_CHARACTERS;
  if (text.length > limit) fail('boardTooLong', { limit });
  const rows = splitBoard(text);
  if (rows.length === 0) fail('boardEmpty', {});
  // Cells are checked first: a stray comma is a better thing to point at than the row that it made too long.
  const cells = readCells(rows, tileSet, rules);
  checkSides(rows, rules);
  if (!cells.some((cell) => cell.tiles.length > 0)) fail('boardAllBlocked', {});
  return { rows: rows.length, columns: rows[0].length, cells };
}

/** For showing a board that may have faults. A cell that isn't a letter stays as written, so that it can be found. */
export function gridOf(text: string, tileSet: TileSet, rules: CellRules): CellTexts | undefined {
  const rows = text.length <= MAX_BOARD_CHARACTERS ? splitBoard(text) : [];
  const isRectangle = rows.length > 0 && rows.every((row) => row.length === rows[0].length);
  if (!isRectangle || rows.length > MAX_SIDE || rows[0].length > MAX_SIDE) return undefined;
  const read = cellReaderFor(tileSet, rules);
  return rows.map((row) =>
    row.map((written) => {
      const cell = read(written);
      return typeof cell === 'string' ? [...written].slice(0, MAX_CELL_LETTERS).join('') : cell.text;
    }),
  );
}

function readCells(rows: CellTexts, tileSet: TileSet, rules: CellRules): Cell[] {
  const read = cellReaderFor(tileSet, rules);
  const cells: Cell[] = [];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row].length; column++) {
      const cell = read(rows[row][column]);
      if (typeof cell === 'string') {
        const where = { row: row + 1, cell: column + 1, text: excerpt(rows[row][column]) };
        fail(cell, { ...where, alphabet: describeAlphabet(tileSet), max: MAX_CELL_LETTERS });
      }
      cells.push(cell);
    }
  }
  return cells;
}

function checkSides(cellTexts: CellTexts, rules: CellRules): void {
  const rows = cellTexts.length;
  const columns = cellTexts[0].length;
  cellTexts.forEach(({ length }, index) => {
    if (length === 0) fail('boardEmptyRow', { row: index + 1 });
    if (length !== columns) fail('boardRagged', { row: index + 1, cells: length, expected: columns });
  });
  if (rules.strict && (rows !== columns || rows < STRICT_SIDE.min || rows > STRICT_SIDE.max)) {
    fail('boardNotSquare', { rows, columns, ...STRICT_SIDE });
  }
  if (rows > MAX_SIDE || columns > MAX_SIDE) fail('boardTooLarge', { rows, columns, max: MAX_SIDE });
}

const LISTED_TILES = 40;

/** Such as "A–Z Ñ". */
function describeAlphabet({ letters }: TileSet): string {
  const texts = letters.map((tile) => tile.text);
  const others = texts.filter((text) => !/^[A-Z]$/.test(text));
  const listed = texts.length - others.length === 26 ? ['A–Z', ...others] : texts;
  return listed.slice(0, LISTED_TILES).join(' ') + (listed.length > LISTED_TILES ? ' …' : '');
}
