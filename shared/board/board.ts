import { excerpt, fail } from '../errors.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { withSpacesAsHoles } from './ambiguities.ts';
import { type CellTexts, isRectangle, splitBoard, splitStrictly } from './board-text.ts';
import { type Cell, type CellRules, cellReaderFor, isBlocked, MAX_CELL_LETTERS } from './cells.ts';
import { type Bonus, splitMarks } from './marks.ts';

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** Row after row. */
  readonly cells: readonly Cell[];
}

export const MAX_SIDE = 32;
/** For a grid whose words are straight, which is far quicker to search. */
export const MAX_STRAIGHT_SIDE = 64;
/** Room for the largest board with letters and marks in each cell, and generous spacing. */
export const MAX_BOARD_CHARACTERS = 16_384;

const STRICT_SIDE = { min: 2, max: 7 };
const STRICT_CHARACTERS = 4096;

export function parseBoard(text: string, tileSet: TileSet, rules: CellRules): Board {
  const limit = rules.strict ? STRICT_CHARACTERS : MAX_BOARD_CHARACTERS;
  if (text.length > limit) fail('boardTooLong', { limit });
  const rows = rules.strict ? splitStrictly(text) : splitBoard(text);
  if (rows.length === 0) fail('boardEmpty', {});
  // Cells are checked first: a stray comma is a better thing to point at than the row that it made too long.
  const cells = readCells(rows, tileSet, rules);
  checkSides(rows, text, rules);
  if (cells.every(isBlocked)) fail('boardAllBlocked', {});
  return { rows: rows.length, columns: rows[0].length, cells };
}

export interface ShownCell {
  /** As the search takes it. A cell that isn't valid stays as written, so that it can be found. */
  readonly text: string;
  readonly value?: number;
  readonly bonuses?: readonly Bonus[];
}

/** For showing a board that may have faults. Undefined unless it is a rectangle. */
export function gridOf(text: string, tileSet: TileSet, rules: CellRules): ShownCell[][] | undefined {
  const rows = text.length <= MAX_BOARD_CHARACTERS ? splitBoard(text) : [];
  if (!isRectangle(rows) || rows.length > MAX_SIDE || rows[0].length > MAX_SIDE) return undefined;
  const read = cellReaderFor(tileSet, rules);
  return rows.map((row) =>
    row.map((written) => {
      const { letters, value, bonuses = [] } = splitMarks(written) ?? { letters: written };
      const cell = read(letters);
      const text = typeof cell === 'string' ? [...(letters || written)].slice(0, MAX_CELL_LETTERS).join('') : cell.text;
      return { text, value, bonuses: bonuses.length > 0 ? bonuses : undefined };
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

function checkSides(cellTexts: CellTexts, text: string, rules: CellRules): void {
  const rows = cellTexts.length;
  const columns = cellTexts[0].length;
  cellTexts.forEach(({ length }, index) => {
    if (length === 0) fail('boardEmptyRow', { row: index + 1 });
    if (length === columns) return;
    fail(withSpacesAsHoles(text) ? 'boardRagged_spaces' : 'boardRagged', {
      row: index + 1,
      cells: length,
      expected: columns,
    });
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
