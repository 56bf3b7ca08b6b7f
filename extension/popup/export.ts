import { describePath } from '../../shared/board/board-text.ts';
import type { ExportedAnswer } from '../messaging/offscreen-api.ts';

export function asLines(words: readonly string[]): string {
  return words.map((word) => `${word}\n`).join('');
}

/** With the mark and the line ends that spreadsheets expect. */
export function asCsv(answers: readonly ExportedAnswer[], columns: number): string {
  const extras = (['score', 'place', 'leave', 'equity'] as const).filter((name) =>
    answers.some((answer) => answer[name] !== undefined),
  );
  const cellOf = (value?: string | number) => (typeof value === 'string' ? csvCell(value) : value);
  const rows = answers.map((answer) => [
    csvCell(answer.text),
    describePath(answer.cells, columns),
    ...extras.map((name) => cellOf(answer[name])),
  ]);
  return `\ufeff${[['word', 'path', ...extras], ...rows].map((row) => `${row.join()}\r\n`).join('')}`;
}

/** A tile may be any character, and a spreadsheet would run a word that starts like a formula. */
function csvCell(text: string): string {
  const inert = /^[=+@-]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
