// Works out the shape of a list in plain text, CSV or TSV, from the whole of it.
import { problem } from '../errors.ts';
import { ALL_COLUMNS, cellsIn, chooseColumn, columnsOf, isCategory, isWord, type Table } from './columns.ts';
import { findDelimiter } from './delimiter.ts';
import { areSorted, bareWord, caseOf, isNumeric } from './entry.ts';
import { filledCells, findHeadings, standsOut } from './headings.ts';
import { ENTRIES_PER_SLICE, type Listing, type ReadContext, shareOf } from './listing.ts';
import { plainListing } from './plain-list.ts';
import { type Row, rowsOf, SPACE, sampleRows, splitterFor, unsplit } from './rows.ts';

interface RowReader extends Pick<Listing, 'shape' | 'column'> {
  entriesOf(cells: readonly string[]): string[];
}

/** Where a column is asked for by number, even a few of these make a table. */
const MARKS = ['\t', ';', ','];

export async function textListing(text: string, context: ReadContext): Promise<Listing> {
  const lines = sampleRows(text, unsplit);
  const delimiter =
    findDelimiter(lines) ?? (Number(context.column) > 0 ? MARKS.find((mark) => text.includes(mark)) : undefined);
  const areNoColumns = delimiter === SPACE && context.hasPhrases && shareOf(lines, isPhrase) > 0.5;
  if (!delimiter || areNoColumns) return plainListing(text, lines, context);

  const split = await splitterFor(delimiter, text);
  const rows = sampleRows(text, split);
  const { count, header } = findHeadings(rows, delimiter === SPACE);
  const table = { header, body: rows.slice(count).map(({ cells }) => cells) };
  const { entriesOf, ...about } = chooseRowReader(table, delimiter, context);
  const sample = table.body.flatMap((cells) => entriesOf(cells).slice(0, 100)).map(bareWord);

  const isHeaderAgain = (row: Row) => header && row.text === rows[count - 1].text;
  const isTotal = (row: Row) => {
    const [label = '', ...figures] = filledCells(row);
    const isLast = row.line > 2 && /^[\s,;"]*$/.test(text.slice(row.end, row.end + 100));
    return (
      /^(grand )?(totals?|sum|summe|gesamt):?$/i.test(label) &&
      isLast &&
      figures.every(isNumeric) &&
      standsOut(label, sample.slice(0, -1))
    );
  };
  return {
    ...about,
    sample,
    *feed(sink) {
      let [rowCount, entryCount] = [0, 0];
      for (const row of rowsOf(text, split)) {
        const isHeading = rowCount++ < count || isHeaderAgain(row) || (row.end + 100 > text.length && isTotal(row));
        if (rowCount % ENTRIES_PER_SLICE === 0) yield Math.min(1, row.end / text.length);
        if (isHeading) sink.skip('heading', row.text, row.line);
        for (const entry of isHeading ? [] : entriesOf(row.cells)) {
          if (entryCount++ % ENTRIES_PER_SLICE === 0) yield Math.min(1, row.end / text.length);
          if (entry.trim()) sink.add(entry, row.line);
          else sink.skip('noWord', row.text, row.line);
        }
      }
    },
  };
}

/** As opposed to a word with a count or a definition. Commas may part several. */
function isPhrase({ text }: Pick<Row, 'text'>): boolean {
  return (
    !/\s[\d.]+$|\S(:| [-–=]) /.test(text.trim()) &&
    text.split(/[,;]/).every((part) => part.trim().split(/\s+/).length <= 4)
  );
}

function chooseRowReader(table: Table, delimiter: string, context: ReadContext): RowReader {
  if (context.column === ALL_COLUMNS || (context.column === undefined && isRunOfWords(table, delimiter, context))) {
    return { shape: 'separated', entriesOf: (cells) => cells.filter((cell) => cell.trim() && !isNumeric(cell)) };
  }
  if (delimiter === SPACE && context.column === undefined) return spacedRowReader(table, context);
  const { index, label } = chooseColumn(table, context);
  return { shape: 'table', column: label, entriesOf: (cells) => [cells[index] ?? ''] };
}

/** Words that merely fill lines, as opposed to columns that each mean something. */
function isRunOfWords(table: Table, delimiter: string, context: ReadContext): boolean {
  const rows = table.body.map((cells) => filledCells({ cells: cells.slice(0, 200) }));
  const words = rows.flat();
  if (table.header || shareOf(words, (word) => isWord(word, context)) < 0.8) return false;
  // A column of occasional notes.
  if (shareOf(rows, (row) => row.length === 1) > 0.5) return false;
  if (columnsOf(table).some(({ index }) => index > 0 && isCategory(cellsIn(table, index)))) return false;
  if (rows.length === 1) return delimiter !== SPACE || words.every((word) => caseOf(word) === caseOf(words[0]));

  const isInOrder = words.length >= 6 && areSorted(words) && rows.some((row) => row.length > 2);
  if (delimiter === SPACE || delimiter === '\t') return isInOrder;
  const isRagged = table.body.some((cells) => cells.length !== table.body[0].length);
  const isWrapped =
    rows[0].length > 2 &&
    shareOf(table.body, (cells) => cells.at(-1)?.trim() === '' || cells[1]?.startsWith(' ')) > 0.5;
  const isRun = isRagged || isInOrder || isWrapped || rows[0].length > 5;
  if (isRun && !isRagged) context.warn(problem('allColumns', { file: context.file }));
  return isRun;
}

const BULLET = /^[-*•·–]$/;

/** A word, perhaps after numbers or a bullet, and then a count, a definition or nothing. */
function spacedRowReader({ body }: Table, context: ReadContext): RowReader {
  const isMarker = (token: string) => isNumeric(token) || BULLET.test(token);
  function textOf(tokens: readonly string[]): readonly string[] {
    const start = tokens.findIndex((token) => !isMarker(token));
    return start === -1 ? [] : tokens.slice(start, tokens.findLastIndex((token) => !isMarker(token)) + 1);
  }
  const texts = body.map(textOf);
  const arePhrases = context.hasPhrases && shareOf(texts, (tokens) => isPhrase({ text: tokens.join(' ') })) > 0.5;
  if (arePhrases || shareOf(texts, (tokens) => tokens.length > 1) <= 0.5) {
    // Beside a count, as in a plain list, several words are a phrase.
    return { shape: 'table', entriesOf: (cells) => [textOf(cells).join(' ')] };
  }
  const isBare = (tokens: readonly string[]) =>
    tokens.every((token) => isWord(token, context) && caseOf(token) === caseOf(tokens[0]));
  if (shareOf(texts, isBare) > 0.5) context.warn(problem('firstWordOnly', { file: context.file }));
  return { shape: 'definitions', entriesOf: (cells) => [(textOf(cells)[0] ?? '').replace(/:$/, '')] };
}
