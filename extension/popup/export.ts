import { describePath } from '../../shared/board/board-text.ts';
import type { Answer } from '../../shared/puzzles/kind.ts';

export function asLines(words: readonly string[]): string {
  return words.map((word) => `${word}\n`).join('');
}

/** With the mark and the line ends that spreadsheets expect. */
export function asCsv(answers: readonly Pick<Answer, 'text' | 'cells' | 'score'>[], columns: number): string {
  const hasScores = answers.some(({ score }) => score !== undefined);
  const rows = answers.map(({ text, cells, score }) => [
    csvCell(text),
    describePath(cells, columns),
    ...(hasScores ? [score] : []),
  ]);
  return `\ufeff${[['word', 'path', ...(hasScores ? ['score'] : [])], ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}

/** A tile may be any character, and a spreadsheet would run a word that starts like a formula. */
function csvCell(text: string): string {
  const inert = /^[=+@-]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
