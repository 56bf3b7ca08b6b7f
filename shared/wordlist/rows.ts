/// <reference path="./papaparse.d.ts" />
// Lines of text, and their cells.
import { fail } from '../errors.ts';

export interface Row {
  /** Counted from 1. */
  line: number;
  text: string;
  cells: string[];
  /** Whether an empty line, or one of dashes, comes next. */
  endsBlock: boolean;
  /** Where in the file the next row starts. */
  end: number;
}

/** Undefined if the quotes don't enclose cells. */
export type Splitter = (text: string) => string[] | undefined;

export const SPACE = ' ';
const MAX_LINES_IN_CELL = 50;
/** Room for a million words on one line. */
const LINE_LIMITS = { characters: 16_000_000, cells: 2_000_000 };
const COMMENT = /^\s*("?#|\/\/|%|```|;\s*[^;\s][^;]*$|--\s|"?sep=.)/i;
const SIMPLE_CELL = /^("[^"]*"|[^"]*)$/;
const FILLER = /^[\s,;|"=*_~:+\ufeff\p{Cc}-]*$/u;

export function isContent(line: string): boolean {
  return !FILLER.test(line) && !COMMENT.test(line);
}

export function withoutRemark(line: string): string {
  const remark = line.search(/\s(#|\/\/)\s/);
  return remark === -1 ? line : line.slice(0, remark);
}

export const unsplit: Splitter = (text) => [text];

export function cellsBetween(text: string, delimiter: string | RegExp): string[] {
  const cells = text.split(delimiter, LINE_LIMITS.cells + 1);
  return cells.length > LINE_LIMITS.cells ? fail('lineTooLong', LINE_LIMITS) : cells;
}

/** The CSV parser is loaded only for a text that has quotes. */
export async function splitterFor(delimiter: string, wholeText: string): Promise<Splitter> {
  if (delimiter === SPACE) return (text) => cellsBetween(withoutRemark(text).trim(), /\s+/);
  if (!wholeText.includes('"')) return (text) => cellsBetween(text, delimiter);
  const { default: papa } = await import('papaparse');
  const spaceBeforeQuote = new RegExp(`(?<=^|[${delimiter}]) +(?=")`, 'g');
  const openingQuote = new RegExp(`(^|[${delimiter}]) *"`);
  const closingQuote = new RegExp(`"\\s*([${delimiter}]|$)`);
  return (text) => {
    const plain = cellsBetween(text, delimiter);
    // A quote in the middle of a cell is only a character.
    if (!openingQuote.test(text)) return plain;
    // Starting the parser for each of a million rows is slow, and most quotes only stand around a cell.
    if (plain.every((cell) => SIMPLE_CELL.test(cell))) return plain.map((cell) => cell.replaceAll('"', ''));
    if (!closingQuote.test(text)) return undefined;
    const { data, errors } = papa.parse(text.replace(spaceBeforeQuote, ''), { delimiter, newline: '\r' });
    return errors.length === 0 ? data[0] : undefined;
  };
}

export function endOfLine(text: string, start: number): number {
  const found = text.indexOf('\n', start);
  const end = found === -1 ? text.length : found;
  return end - start > LINE_LIMITS.characters ? fail('lineTooLong', LINE_LIMITS) : end;
}

function hasOddQuotes(line: string): boolean {
  let isOdd = false;
  for (let at = line.indexOf('"'); at !== -1; at = line.indexOf('"', at + 1)) isOdd = !isOdd;
  return isOdd;
}

/** The rows that have content. A quote that never closes spoils its own line, and can't swallow the rest of the file. */
export function* rowsOf(text: string, split: Splitter): Generator<Row> {
  /** The row that a cell with line breaks makes, which ends at the next line with a quote to spare. */
  function longRow(start: number, firstEnd: number) {
    for (let end = firstEnd, lines = 1; lines <= MAX_LINES_IN_CELL && end < text.length; lines++) {
      const from = end + 1;
      end = endOfLine(text, from);
      if (!hasOddQuotes(text.slice(from, end))) continue;
      const cells = split(text.slice(start, end).replaceAll('\r', ''));
      return cells?.some((cell) => cell.includes('\n')) ? { cells, end, lines } : undefined;
    }
    return undefined;
  }

  for (let start = 0, line = 1; start < text.length; line++) {
    let end = endOfLine(text, start);
    const first = text.slice(start, text[end - 1] === '\r' ? end - 1 : end);
    if (isContent(first)) {
      const own = split(first);
      const long = !own && hasOddQuotes(first) ? longRow(start, end) : undefined;
      end = long?.end ?? end;
      const cells = own ?? long?.cells ?? split(first.replaceAll('"', '″')) ?? [first];
      yield {
        line,
        text: first,
        cells,
        endsBlock: FILLER.test(text.slice(end + 1, endOfLine(text, end + 1))),
        end: end + 1,
      };
      line += long?.lines ?? 0;
    }
    start = end + 1;
  }
}

const HEAD_ROWS = 200;
const SPOTS = 200;
const ROWS_AT_SPOT = 4;
const SPOT_LENGTH = 1 << 14;
const SAMPLED_CELLS = 1000;

/** The first rows, and more from evenly spread places, so that a file is judged as a whole. Long rows are cut short. */
export function sampleRows(text: string, split: Splitter): Row[] {
  const rows: Row[] = [];
  function take(from: number, to: number, count: number): void {
    const limit = rows.length + count;
    for (const row of rowsOf(text.slice(from, to), split)) {
      const cells = row.cells.slice(0, SAMPLED_CELLS).map((cell) => cell.slice(0, SPOT_LENGTH));
      if (rows.push({ ...row, text: row.text.slice(0, SPOT_LENGTH), cells, end: from + row.end }) === limit) break;
      if (row.end > HEAD_ROWS * SPOT_LENGTH) break;
    }
  }
  take(0, text.length, HEAD_ROWS);
  for (let spot = 1; spot < SPOTS && rows.length >= HEAD_ROWS; spot++) {
    const from = endOfLine(text, Math.floor((text.length * spot) / SPOTS)) + 1;
    if (from >= rows[rows.length - 1].end) take(from, endOfLine(text, from + SPOT_LENGTH) + 1, ROWS_AT_SPOT);
  }
  return rows;
}
