import { fail } from '../errors.ts';
import { checkSize } from '../limits.ts';
import type { NamedBytes } from './listing.ts';

/** Unpacked. A full column of words takes 80 MB. */
const MAX_MEGABYTES = 128;
const MAX_CELLS = 20_000_000;

export function isSpreadsheet(parts: readonly NamedBytes[]): boolean {
  return parts.some(({ name }) => name === 'xl/workbook.xml');
}

/** The first sheet of an .xlsx file, as the table of tabs that it could have been saved as. */
export async function sheetAsText({ name, bytes }: NamedBytes, parts: readonly NamedBytes[]): Promise<NamedBytes> {
  checkSize(
    parts.reduce((sum, part) => sum + part.bytes.length, 0),
    MAX_MEGABYTES,
  );
  if (parts.some((part) => part.name.includes('worksheets/') && areaOf(part) > MAX_CELLS))
    fail('tooLarge_sheet', { file: name, limit: MAX_CELLS });
  const { readSheet } = await import('read-excel-file/universal');
  const rows = await readSheet(bytes);
  // A spreadsheet makes booleans of the words TRUE and FALSE, and here they become words again.
  const textOf = (cell: unknown) => (cell instanceof Date ? cell.toISOString() : `${cell ?? ''}`.replace(/\s/g, ' '));
  return { name, bytes: new TextEncoder().encode(`\ufeff${rows.map((row) => row.map(textOf).join('\t')).join('\n')}`) };
}

/** The library makes every cell up to the furthest one, so a tiny file could fill the memory. */
function areaOf({ bytes }: NamedBytes): number {
  let [rows, columns] = [1, 1];
  for (const [, letters, digits] of new TextDecoder().decode(bytes).matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}
