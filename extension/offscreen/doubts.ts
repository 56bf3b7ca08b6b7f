// The cells of a board from an image that may have been misread.
import { joinBoard, splitBoard } from '../../shared/board/board-text.ts';
import type { Doubt } from '../../shared/vision/recognise.ts';
import type { Reading } from '../messaging/session.ts';

/** A doubt ends when the user answers it, or types something else into its cell. */
export function openDoubts(pixels: NonNullable<Reading['pixels']>, board: string, settled: readonly number[]): Doubt[] {
  const [read, current] = [pixels.board, board].map((text) => splitBoard(text.toUpperCase()));
  const columns = read[0]?.length ?? 0;
  // With a column more or less, the numbers of the cells would point at other letters.
  if (current.some((row) => row.length !== columns)) return [];
  const [readCells, currentCells] = [read.flat(), current.flat()];
  return pixels.doubts.filter(({ cell }) => !settled.includes(cell) && currentCells[cell] === readCells[cell]);
}

export function withCells(board: string, cells: Record<number, string>): string {
  return joinBoard(splitBoard(board).map((row, r) => row.map((text, c) => cells[r * row.length + c] ?? text)));
}
