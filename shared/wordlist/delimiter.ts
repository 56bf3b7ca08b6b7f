import { bareWord, namesColumn } from './entry.ts';
import { shareOf } from './listing.ts';
import { type Row, SPACE, withoutRemark } from './rows.ts';

/** What parts the cells of most lines. Undefined for a list of one word on each line. */
export function findDelimiter(rows: readonly Row[]): string | undefined {
  const lines = rows.map(({ text }) =>
    text
      .slice(0, 10_000)
      .replace(/"[^"]*"/g, (quoted) => quoted.replace(/[\s,;|]/g, '-'))
      .replace(/^\s+/, ''),
  );
  const titles = rows.slice(0, 5).findIndex(({ endsBlock }, index) => endsBlock && index < rows.length - 1) + 1;
  const body = rows.length > 2 * titles ? lines.slice(titles) : lines;
  // Where the other columns are mostly empty, most lines end in it, or only the header has it.
  const isUsual = (delimiter: string) =>
    (shareOf(body, (line) => line.includes(delimiter)) > 0.5 &&
      body.some((line) => line.trimEnd().slice(0, -1).includes(delimiter))) ||
    (body[0]?.includes(delimiter) && body[0].split(delimiter).map(bareWord).every(namesColumn));

  const [best] = ['\t', ';', ',', '|']
    .filter((delimiter) => isUsual(delimiter) && (delimiter === '\t' || !isPunctuation(delimiter, body)))
    .sort((a, b) => Number(b === '\t') - Number(a === '\t') || firstPlaceOf(a, body) - firstPlaceOf(b, body));
  return best ?? (shareOf(body, (line) => /\s/.test(bareWord(withoutRemark(line)))) > 0.5 ? SPACE : undefined);
}

/** As in "AA lava, rough" or "the 1,200", where the word has been parted from the rest by a space before it comes. */
function isPunctuation(delimiter: string, lines: readonly string[]): boolean {
  const isInText = (line: string) => {
    const [before, after] = line.split(delimiter, 2);
    return /\S\s+\S/.test(before) && (after.startsWith(' ') || /\s[\d.]+$/.test(before));
  };
  return (
    shareOf(
      lines.filter((line) => line.includes(delimiter)),
      isInText,
    ) > 0.5
  );
}

/** Of a comma and a semicolon, the one that is part of a number or a definition comes later or in fewer lines. */
function firstPlaceOf(delimiter: string, lines: readonly string[]): number {
  const placeIn = (line: string) => `${line.replace(/(?<=\d),(?=\d)/g, '0')}${delimiter}`.indexOf(delimiter);
  return lines.reduce((sum, line) => sum + placeIn(line), 0);
}
