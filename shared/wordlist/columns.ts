// Which column of a table holds the words. Text tables and JSON records are judged alike.
import { excerpt, fail, problem } from '../errors.ts';
import { bareWord, namesWords } from './entry.ts';
import { type ReadContext, shareOf } from './listing.ts';

export const ALL_COLUMNS = 'all';

export interface Table {
  header?: readonly string[];
  /** A sample of the rows below the header. */
  body: readonly (readonly string[])[];
}

export interface Column {
  index: number;
  label: string;
}

const MAX_COLUMNS = 200;

export function isWord(cell: string, { tileSet, hasPhrases }: ReadContext): boolean {
  if (cell.length >= 200) return false;
  return hasPhrases ? /^[^\d]*\p{L}[^\d]*$/u.test(cell) : Boolean(tileSet.encode(bareWord(cell))?.length);
}

export function cellsIn({ body }: Table, index: number): string[] {
  return body.map((cells) => cells[index]?.trim() ?? '').filter(Boolean);
}

export function columnsOf({ header = [], body }: Table): Column[] {
  const width = Math.min(MAX_COLUMNS, Math.max(header.length, ...body.map((cells) => cells.length)));
  return Array.from({ length: width }, (_, index) => ({
    index,
    label: excerpt(bareWord(header[index] ?? '')) || `${index + 1}`,
  }));
}

/** A column of parts of speech, languages or yes and no. */
export function isCategory(cells: readonly string[]): boolean {
  return cells.length >= 3 && new Set(cells).size <= cells.length / 3;
}

export function chooseColumn(table: Table, context: ReadContext): Column {
  const columns = columnsOf(table);
  const { file, column: wanted } = context;
  if (wanted !== undefined) {
    const isNamed = ({ index }: Column) => bareWord(table.header?.[index] ?? '').toLowerCase() === wanted.toLowerCase();
    const choices = columns.map(({ label }) => label).join(', ');
    return (
      columns[Number(wanted) - 1] ??
      columns.find(isNamed) ??
      fail('unknownColumn', { file, column: excerpt(wanted), choices })
    );
  }

  const scored = columns.map((column) => {
    const cells = cellsIn(table, column.index);
    const words = cells.filter((cell) => isWord(cell, context)).length;
    return {
      column,
      share: words / table.body.length,
      isMostlyWords: words > cells.length / 2,
      isCategory: isCategory(cells),
      isLetters: shareOf(cells, (cell) => cell.length === 1) > 0.9,
    };
  });
  const withWords = scored.filter(({ share }) => share >= 0.5);
  const named = scored.find(({ column, share }) => share > 0 && namesWords(column.label));
  const chosen =
    named ??
    withWords.find((each) => !each.isCategory && !each.isLetters) ??
    withWords[0] ??
    scored.reduce((a, b) => (b.share > a.share ? b : a));
  // With no header to name it, a column that is seldom filled may hold more words, and not notes.
  const rivals = table.header ? withWords : scored.filter(({ isMostlyWords }) => isMostlyWords);
  if (rivals.some((other) => other !== chosen))
    context.warn(problem('severalColumns', { file, column: chosen.column.label }));
  return chosen.column;
}
