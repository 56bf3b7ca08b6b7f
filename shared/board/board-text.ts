// From a board's text to its cells as written, and back.
import { charactersOf } from '../tiles/folding.ts';
import { looksLikeCell } from './marks.ts';

export const BLOCKED = '.';

/** A board's cells as written, by row. It says nothing yet about whether they are valid. */
export type CellTexts = readonly (readonly string[])[];

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const COMPACT_ASCII = /^[!-~]*$/;
const MAY_BE_PASTED = /[\t,;|:"'[-]/;
/** In the order in which they are tried. A bar after a backslash is Markdown's way to write one inside a cell. */
const SEPARATORS = [/\t/, /,/, /;/, /(?<!\\)\|/];
const MARKDOWN_RULE = /^[\s|:-]*-[\s|:-]*$/;

/** As the standard rules read it: a row is split at its spaces, or without any, into its characters. */
export function splitStrictly(text: string): string[][] {
  const trimmed = text.trim();
  return trimmed === '' ? [] : trimmed.split(LINE_END).map(splitRow);
}

/** Also takes marks, and a board as it is pasted from a spreadsheet, a CSV file, a Markdown table or a program. */
export function splitBoard(text: string): string[][] {
  if (!MAY_BE_PASTED.test(text)) return splitStrictly(text);
  const lines = linesOf(text);
  return fromJson(text) ?? fromTable(lines) ?? lines.map(splitLooseRow);
}

export function joinBoard(rows: CellTexts): string {
  return rows.map((cells) => cells.join(' ')).join('\n');
}

export function isRectangle(rows: CellTexts): boolean {
  return rows.length > 0 && rows.every((row) => row.length === rows[0].length);
}

/** Such as "r1c1 r2c2". */
export function describePath(path: readonly number[], columns: number): string {
  return path.map((cell) => `r${Math.floor(cell / columns) + 1}c${(cell % columns) + 1}`).join(' ');
}

/** Without the blank ones before and after the board, and otherwise as they are. */
export function linesOf(text: string): string[] {
  return withoutEnds(text.split(LINE_END), (line) => line.trim() === '');
}

function splitRow(line: string): string[] {
  const row = line.trim();
  if (COMPACT_ASCII.test(row)) return [...row];
  return /\s/.test(row) ? row.split(/\s+/) : charactersOf(row);
}

function splitLooseRow(line: string): string[] {
  const row = unquoted(line);
  if (/\s/.test(row)) return /["']/.test(row) ? row.split(/\s+/).map(unquoted) : row.split(/\s+/);
  return /[:|-]/.test(row) && looksLikeCell(row) ? [row] : splitRow(row);
}

function unquoted(text: string): string {
  const trimmed = text.trim();
  return /^["']|["']$/.test(trimmed) && trimmed.length > 1 ? trimmed.replace(/^["']|["']$/g, '').trim() : trimmed;
}

function fromTable(lines: string[]): string[][] | undefined {
  const separator = SEPARATORS.find((each) => lines.every((line) => each.test(line)));
  if (!separator) return undefined;
  const spaced = lines.map((line) => line.trim().split(/\s+/));
  const spacesSuffice = isRectangle(spaced) && spaced[0].length > 1 && spaced.flat().every(looksLikeCell);
  const table = lines
    .filter((line) => !MARKDOWN_RULE.test(line))
    .map((line) => line.split(separator).map((cell) => unquoted(cell).replaceAll('\\|', '|')));
  // Tabs are spaces too, but only where they aren't used evenly can two of them together be no hole.
  const tabsAreEven =
    separator === SEPARATORS[0] && isRectangle(table) && !table.flat().some((cell) => /\s/.test(cell));
  return spacesSuffice && !tabsAreEven ? spaced : withoutMargins(table);
}

/** Python prints its lists with single quotes, and is let off. */
function fromJson(text: string): string[][] | undefined {
  if (!text.trimStart().startsWith('[')) return undefined;
  let rows: unknown[];
  try {
    rows = JSON.parse(text.includes('"') ? text : text.replaceAll("'", '"'));
  } catch {
    // It is then refused as any other text is, at its first bracket.
    return undefined;
  }
  const cellOf = (cell: unknown) => (typeof cell === 'object' && cell ? '[…]' : `${cell ?? ''}`.trim() || BLOCKED);
  if (rows.length > 0 && rows.every((row) => typeof row === 'string' && /^(.|qu)$/iu.test(row)))
    return [rows.map(cellOf)];
  return rows.map((row) => (Array.isArray(row) ? row.map(cellOf) : splitLooseRow(cellOf(row))));
}

/** Empty rows and columns around a table are its margins, and other empty cells are holes. */
function withoutMargins(table: string[][]): string[][] {
  const rows = withoutEnds(table, (row) => !row.some(Boolean));
  const left = Math.min(...rows.filter((row) => row.some(Boolean)).map((row) => row.findIndex(Boolean)));
  const right = Math.max(...rows.map((row) => row.findLastIndex(Boolean)));
  // A single column holds whole rows.
  if (left === right) return rows.map((row) => splitLooseRow(row[left] ?? ''));
  return rows.map((row) => row.slice(left, right + 1).map((cell) => cell || BLOCKED));
}

function withoutEnds<Item>(items: Item[], isEmpty: (item: Item) => boolean): Item[] {
  const isUsed = (item: Item) => !isEmpty(item);
  return items.slice(Math.max(0, items.findIndex(isUsed)), items.findLastIndex(isUsed) + 1);
}
