import { describePath } from '../../shared/board/board-text.ts';
import type { FoundWord } from '../../shared/puzzles/paths/finds.ts';

export function asLines(words: readonly string[]): string {
  return words.map((word) => `${word}\n`).join('');
}

/** With the mark and the line ends that spreadsheets expect. */
export function asCsv(words: readonly FoundWord[], columns: number): string {
  const hasScores = words.some(({ score }) => score !== undefined);
  const rows = words.map(({ word, path, score }) => [
    csvCell(word),
    describePath(path, columns),
    ...(hasScores ? [score] : []),
  ]);
  return `\ufeff${[['word', 'path', ...(hasScores ? ['score'] : [])], ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}

/** A tile may be any character, and a spreadsheet would run a word that starts like a formula. */
function csvCell(text: string): string {
  const inert = /^[=+@-]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
