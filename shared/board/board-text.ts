import { charactersOf } from '../tiles/folding.ts';

export const BLOCKED = '.';

/** A board's cells as written, by row. It says nothing yet about whether they are valid. */
export type CellTexts = readonly (readonly string[])[];

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const COMPACT_ASCII = /^[!-~]*$/;

export function splitBoard(text: string): string[][] {
  const trimmed = text.trim();
  return trimmed === '' ? [] : trimmed.split(LINE_END).map(splitRow);
}

export function joinBoard(rows: CellTexts): string {
  return rows.map((cells) => cells.join(' ')).join('\n');
}

/** Such as "r1c1 r2c2". */
export function describePath(path: readonly number[], columns: number): string {
  return path.map((cell) => `r${Math.floor(cell / columns) + 1}c${(cell % columns) + 1}`).join(' ');
}

function splitRow(line: string): string[] {
  const row = line.trim();
  if (COMPACT_ASCII.test(row)) return row.split('');
  return /\s/.test(row) ? row.split(/\s+/) : charactersOf(row);
}
