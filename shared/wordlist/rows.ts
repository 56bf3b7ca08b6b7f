/// <reference path="./papaparse.d.ts" />
// Lines of text, and their cells.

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

/** Undefined if a quoted cell is still open at the end of the text. */
export type Splitter = (text: string) => string[] | undefined;

export const SPACE = ' ';
const MAX_LINES_IN_CELL = 50;
const COMMENT = /^\s*("?#|\/\/|%|```|;\s*[^;\s][^;]*$|--\s|"?sep=.)/i;
const FILLER = /^[\s,;|"=*_~:+\ufeff\p{Cc}-]*$/u;

export function isContent(line: string): boolean {
  return !FILLER.test(line) && !COMMENT.test(line);
}

export function withoutRemark(line: string): string {
  const remark = line.search(/\s(#|\/\/)\s/);
  return remark === -1 ? line : line.slice(0, remark);
}

export const unsplit: Splitter = (text) => [text];

/** The CSV parser is loaded only for a text that has quotes. */
export async function splitterFor(delimiter: string, wholeText: string): Promise<Splitter> {
  if (delimiter === SPACE) return (text) => withoutRemark(text).trim().split(/\s+/);
  if (!wholeText.includes('"')) return (text) => text.split(delimiter);
  const { default: papa } = await import('papaparse');
  const spaceBeforeQuote = new RegExp(`(?<=^|[${delimiter}]) +(?=")`, 'g');
  return (text) => {
    if (!text.includes('"')) return text.split(delimiter);
    const { data, errors } = papa.parse(text.replace(spaceBeforeQuote, ''), { delimiter, newline: '\r' });
    if (errors.length === 0) return data[0];
    // A quote in the middle of a cell is only a character.
    return errors.some(({ code }) => code === 'InvalidQuotes') ? text.split(delimiter) : undefined;
  };
}

export function endOfLine(text: string, start: number): number {
  const end = text.indexOf('\n', start);
  return end === -1 ? text.length : end;
}

/** The rows that have content. A quote that never closes spoils its own line, and can't swallow the rest of the file. */
export function* rowsOf(text: string, split: Splitter, from = 0): Generator<Row> {
  const slice = (start: number, end: number) => text.slice(start, end).replaceAll('\r', '');
  for (let start = from, line = 1; start < text.length; line++) {
    let end = endOfLine(text, start);
    const first = slice(start, end);
    if (isContent(first)) {
      let cells = split(first);
      let extraLines = 0;
      for (let further = end, lines = 1; !cells && lines <= MAX_LINES_IN_CELL && further < text.length; lines++) {
        further = endOfLine(text, further + 1);
        cells = split(slice(start, further));
        if (cells?.some((cell) => cell.startsWith('"'))) cells = undefined;
        if (cells) [end, extraLines] = [further, lines];
      }
      const endsBlock = FILLER.test(text.slice(end + 1, endOfLine(text, end + 1)));
      yield {
        line,
        text: first,
        cells: cells ?? split(first.replaceAll('"', '″')) ?? [first],
        endsBlock,
        end: end + 1,
      };
      line += extraLines;
    }
    start = end + 1;
  }
}

const HEAD_ROWS = 200;
const SPOTS = 200;
const ROWS_AT_SPOT = 4;

/** The first rows, and more from evenly spread places, so that a file is judged as a whole. */
export function sampleRows(text: string, split: Splitter): Row[] {
  const rows: Row[] = [];
  function take(from: number, count: number): void {
    const limit = rows.length + count;
    for (const row of rowsOf(text, split, from)) if (rows.push(row) === limit) break;
  }
  take(0, HEAD_ROWS);
  for (let spot = 1; spot < SPOTS && rows.length >= HEAD_ROWS; spot++) {
    const from = endOfLine(text, Math.floor((text.length * spot) / SPOTS)) + 1;
    if (from >= rows[rows.length - 1].end) take(from, ROWS_AT_SPOT);
  }
  return rows;
}
