// Changing a board's text cell by cell, and comparing it with what it was.
import { BLOCKED, type CellTexts, joinBoard, splitBoard } from './board-text.ts';
import { type Bonus, joinMarks, lettersIn, splitMarks } from './marks.ts';

/** What isn't given stays as it is. A null bonus removes the cell's. */
export interface CellChange {
  readonly cell: number;
  readonly letters?: string;
  readonly bonus?: Bonus | null;
}

export function withCells(board: string, changes: readonly CellChange[]): string {
  const byCell = new Map(changes.map((change) => [change.cell, change]));
  return joinBoard(
    splitBoard(board).map((row, r) => row.map((text, c) => changed(text, byCell.get(r * row.length + c)))),
  );
}

function changed(written: string, change?: CellChange): string {
  if (!change) return written;
  const before = splitMarks(written) ?? { letters: lettersIn(written), bonuses: [] };
  const { letters = before.letters, bonus } = change;
  if (letters === BLOCKED) return BLOCKED;
  // A printed value was the old letter's.
  const value = letters.toUpperCase() === before.letters.toUpperCase() ? before.value : undefined;
  return joinMarks({ letters, value, bonuses: bonus === undefined ? before.bonuses : bonus ? [bonus] : [] });
}

/** For a kind without bonuses. */
export function withLetters(board: string, changes: readonly CellChange[]): string {
  return withCells(
    board,
    changes.map(({ cell, letters }) => ({ cell, letters })),
  );
}

export function withoutMarks(board: string): string {
  return board.includes(':') ? joinBoard(splitBoard(board).map((row) => row.map(lettersIn))) : board;
}

export function haveSameSize(a: string, b: string): boolean {
  const [first, second] = [a, b].map((board) => `${splitBoard(board).map((row) => row.length)}`);
  return first === second;
}

/** The cells in which two boards differ. There are none if their sizes do, since cells can't then be paired. */
export function changedCells(board: string, edited: string): number[] {
  if (!haveSameSize(board, edited)) return [];
  const [before, after] = [board, edited].map((text) => splitBoard(text.toUpperCase()).flat());
  return [...before.keys()].filter((cell) => before[cell] !== after[cell]);
}

/** Whether at least half of a board's letters are left after editing, in their places or shifted by a cut or an insertion. */
export function keepsMostOf(board: string, edited: string): boolean {
  const [before, after] = [board, edited].map(lettersOf);
  const inPlace = before.flatMap((row, r) => row.filter((cell, c) => after[r]?.[c] === cell)).length;
  const [cells, left] = [before.flat(), after.flat()];
  const sharedStart = (a: string[], b: string[]) => [...a, undefined].findIndex((cell, at) => !cell || cell !== b[at]);
  const atEnds = sharedStart(cells, left) + sharedStart(cells.toReversed(), left.toReversed());
  return Math.max(inPlace, Math.min(atEnds, left.length)) * 2 >= cells.length;
}

/** The same text for a board however it is turned or mirrored, and whatever its bonuses. */
export function unturned(board: string): string {
  let rows = lettersOf(board);
  const views: string[] = [];
  for (let turn = 0; turn < 4; turn++) {
    const flipped = rows.toReversed();
    views.push(joinBoard(rows), joinBoard(flipped));
    rows = (flipped[0] ?? []).map((_, column) => flipped.map((row) => row[column]));
  }
  return views.sort()[0];
}

function lettersOf(board: string): CellTexts {
  return splitBoard(board.toUpperCase()).map((row) => row.map(lettersIn));
}
