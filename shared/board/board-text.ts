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

/** By cell, what to write there in place of what is. */
export function withCells(board: string, cells: Readonly<Record<number, string>>): string {
  return joinBoard(splitBoard(board).map((row, r) => row.map((text, c) => cells[r * row.length + c] ?? text)));
}

export function haveSameSize(a: string, b: string): boolean {
  const [first, second] = [a, b].map((board) => `${splitBoard(board).map((row) => row.length)}`);
  return first === second;
}

/** Whether at least half of a board's cells are left after editing, in their places or shifted by a cut or an insertion. */
export function keepsMostOf(board: string, edited: string): boolean {
  const [before, after] = [board, edited].map((text) => splitBoard(text.toUpperCase()));
  const inPlace = before.flatMap((row, r) => row.filter((cell, c) => after[r]?.[c] === cell)).length;
  const [cells, left] = [before.flat(), after.flat()];
  const sharedStart = (a: string[], b: string[]) => [...a, undefined].findIndex((cell, at) => !cell || cell !== b[at]);
  const atEnds = sharedStart(cells, left) + sharedStart(cells.toReversed(), left.toReversed());
  return Math.max(inPlace, Math.min(atEnds, left.length)) * 2 >= cells.length;
}

/** The same text for a board however it is turned or mirrored. */
export function unturned(board: string): string {
  let rows: CellTexts = splitBoard(board.toUpperCase());
  const views: string[] = [];
  for (let turn = 0; turn < 4; turn++) {
    const flipped = rows.toReversed();
    views.push(joinBoard(rows), joinBoard(flipped));
    rows = (flipped[0] ?? []).map((_, column) => flipped.map((row) => row[column]));
  }
  return views.sort()[0];
}
