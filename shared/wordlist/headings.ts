// The titles and the header above a list, which would otherwise be read as words.
import { bareWord, caseOf, isNumeric, namesColumn, namesWords } from './entry.ts';
import { shareOf } from './listing.ts';
import type { Row } from './rows.ts';

const MAX_HEADING_ROWS = 8;

export interface Headings {
  /** How many of the first rows are titles or the header. */
  count: number;
  header?: string[];
}

export function filledCells({ cells }: Pick<Row, 'cells'>): string[] {
  return cells.map(bareWord).filter(Boolean);
}

/** Whether a word's case differs from that of nearly all the others, as "Animals" does above "cat" and "dog". */
export function standsOut(word: string, others: readonly string[]): boolean {
  const usual = caseOf(others[0] ?? word);
  return caseOf(word) !== usual && shareOf(others, (other) => caseOf(other) === usual) >= 0.95;
}

export function findHeadings(rows: readonly Row[], isSpaced: boolean): Headings {
  if (rows.length === 1) return hasOnlyColumnNames(rows[0]) ? { count: 1, header: rows[0].cells } : { count: 0 };
  const top = rows.slice(0, Math.min(MAX_HEADING_ROWS, rows.length - 1));
  const width = filledCells(rows[rows.length >> 1]).length;
  const isNarrow = (row: Row) => filledCells(row).length < Math.min(width, 2);
  const firstBlock = top.findIndex((row) => row.endsBlock) + 1;
  const mayBeTitle = (row: Row, index: number) =>
    index < firstBlock || isNarrow(row) || (index === 0 && (isSpaced || hasOnlyColumnNames(rows[1])));

  // The last is taken, because a title above a header can look like one too.
  const headers = top.filter(
    (row, index) => top.slice(0, index).every(mayBeTitle) && isHeader(row, rows.slice(index + 1), isSpaced),
  );
  const header = headers.findLast(hasOnlyColumnNames) ?? headers.at(-1);
  if (header) return { count: rows.indexOf(header) + 1, header: header.cells };

  const count = firstBlock || 1;
  const [opening = '', ...openings] = [rows[0], ...rows.slice(count)].map((row) => filledCells(row)[0] ?? '');
  const isOdd = openings.length > 1 && caseOf(opening) === 'mixed' && standsOut(opening, openings);
  const isSetApart = firstBlock > 0 && shareOf(rows.slice(count, -1), (row) => row.endsBlock) < 0.05;
  const isTitle = isSpaced
    ? isOdd || (isSetApart && caseOf(opening) === 'mixed')
    : isNarrow(rows[0]) && (isOdd || isSetApart);
  return { count: isTitle ? count : 0 };
}

function hasOnlyColumnNames(row: Row): boolean {
  const filled = filledCells(row);
  return filled.length > 1 && filled.every(namesColumn);
}

const MISSING_VALUE = /^(n\/?a|null|none|nan|inf(inity)?)$/i;

function isHeader(row: Row, below: readonly Row[], isSpaced: boolean): boolean {
  const names = row.cells.map(bareWord);
  const filled = names.filter(Boolean);
  if (filled.some(isNumeric)) return false;
  if (hasOnlyColumnNames(row)) return true;
  if (isSpaced && shareOf(below, ({ cells }) => cells.length === names.length) < 0.8) return false;

  const columns = names.map((_, index) => below.map(({ cells }) => bareWord(cells[index] ?? '')).filter(Boolean));
  const headsNumbers = (name: string, index: number) =>
    /^(#|\p{L}[^\d]*|\p{L}\S*)$/u.test(name) &&
    !/^#./.test(name) &&
    !MISSING_VALUE.test(name) &&
    shareOf(columns[index], isNumeric) >= 0.8;
  const standOut = names.map((name, index) => name !== '' && standsOut(name, columns[index]));
  const isLabel = (name: string) => name.split(' ').length <= 3 && !/^(an?|the|to) /i.test(name);
  // Capitalised labels can't stand out above sentences, but do above the words.
  const areLabels = filled.every((name) => caseOf(name) === 'mixed') && !isSpaced && standOut[0];
  const allStandOut =
    filled.length > 1 &&
    filled.every(isLabel) &&
    below.length > 1 &&
    (areLabels || names.every((name, index) => !name || standOut[index]));
  // "word" is also a word, so it is not enough where it heads a sentence like its neighbours'.
  const isNamed = filled.some(namesWords) && filled.every(isLabel);
  return (filled.length > 1 && names.some(headsNumbers)) || allStandOut || isNamed;
}
