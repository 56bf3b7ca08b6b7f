import { fail, reasonOf } from '../errors.ts';
import { ALL_COLUMNS, chooseColumn, isWord } from './columns.ts';
import { isNumeric, namesColumn, namesWords } from './entry.ts';
import { type Listing, listingOf, type ReadContext, sampleOf, shareOf } from './listing.ts';

const WRAPPER_KEY = /^(list|data|items|entries|results|records|rows|dictionary|lexicon)$/i;
/** How deep the words are looked for, and how deep the file may go. */
const [MAX_DEPTH, MAX_NESTING] = [4, 100];
/** Of keys and values. */
const MAX_PARTS = 10_000_000;
const MAX_FIELDS = 200;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Comments and a Markdown fence, which people leave around JSON that they have copied. */
const LEADING_REMARKS = /^(?:\s*(?:\/\/|#|```).*\n|\s*\/\*[^*]*\*\/){1,20}/;

/** A text list may start with a bracket too, as in "[CH]ICO". */
export function looksLikeJson(text: string): boolean {
  return /^\s*(\{|\[\s*(["'{[\]\d]|null|$))/.test(text.slice(0, 4000).replace(LEADING_REMARKS, ''));
}

/** Also takes one value on each line. */
export function parseJson(text: string, file: string): unknown {
  const json = text.replace(LEADING_REMARKS, '').trimEnd().replace(/```$/, '');
  const isLines = checkJsonSize(json, file) > 1;
  try {
    return isLines ? json.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line)] : [])) : JSON.parse(json);
  } catch (error) {
    return fail('badJson', { file, reason: reasonOf(error).replace(/\s+/g, ' ').slice(0, 120) });
  }
}

/** Refuses what `JSON.parse` would fill the memory with. Returns how many arrays and objects stand at the top. */
export function checkJsonSize(json: string, file: string): number {
  let [depth, parts, atTop, isInString] = [0, 0, 0, false];
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += Number(character === '\\');
    else if (character === ']' || character === '}') depth--;
    else if (character === '\n' && depth === 0) parts++;
    else if (character === '[' || character === '{' || character === ',' || character === ':') {
      if (character !== ',' && character !== ':' && depth++ === 0) atTop++;
      if (depth > MAX_NESTING) fail('badJson_deep', { file, limit: MAX_NESTING });
      parts++;
    }
    if (parts > MAX_PARTS) fail('badJson_large', { file, limit: MAX_PARTS });
  }
  return atTop;
}

export function jsonListing(text: string, context: ReadContext): Listing {
  const { words, column } = wordsIn(parseJson(text, context.file), context, 0);
  return listingOf(words, { shape: 'json', column });
}

interface Found {
  words: string[];
  column?: string;
}

function wordsIn(value: unknown, context: ReadContext, depth: number): Found {
  if (!isObject(value) || depth > MAX_DEPTH) return { words: [] };
  if (Array.isArray(value)) return wordsInArray(value, context);
  const keys = Object.keys(value);
  if (context.column === 'keys') return { words: keys };
  if (context.column === 'values') return wordsInArray(Object.values(value).flat(), { ...context, column: undefined });

  const wrapper = wrapperKeyOf(value, keys, context);
  if (wrapper !== undefined) {
    return wordsIn(value[wrapper], wrapper === context.column ? { ...context, column: undefined } : context, depth + 1);
  }
  const sample = sampleOf(keys);
  const areWordLists = sample.every(
    (key) =>
      Array.isArray(value[key]) &&
      shareOf(sampleOf(value[key]), (item) => typeof item === 'string' && isWord(item, context)) > 0.8,
  );
  // Keys such as "1" or "a" only number or group the words.
  if (sample.every(isNumeric) || (areWordLists && sample.every((key) => key.length === 1)))
    return wordsInArray(Object.values(value).flat(), context);
  if (areWordLists && sample.length > 0) fail('jsonUnclear', { file: context.file });
  return { words: keys };
}

/** The key of the list itself, in an object that also holds facts about it. */
function wrapperKeyOf(object: Record<string, unknown>, keys: string[], { column }: ReadContext): string | undefined {
  if (keys.length > 20) return undefined;
  const holders = keys.filter((key) => isObject(object[key]));
  const arrays = holders.filter((key) => Array.isArray(object[key]));
  if (column !== undefined && holders.includes(column)) return column;
  const areAllAlike =
    keys.length > 2 && holders.length === keys.length && (arrays.length === 0 || arrays.length === keys.length);
  const named = areAllAlike ? undefined : holders.find((key) => namesWords(key) || WRAPPER_KEY.test(key));
  return named ?? (arrays.length === 1 ? arrays[0] : undefined);
}

function wordsInArray(items: unknown[], context: ReadContext): Found {
  // Only a string is a word: `true` and `null` would otherwise become TRUE and NULL.
  const textOf = (value: unknown) => (typeof value === 'string' ? value : typeof value === 'number' ? `${value}` : '');
  const sample = sampleOf(items);
  if (shareOf(sample, isObject) <= 0.5) return { words: items.map(textOf) };
  if (context.column === ALL_COLUMNS)
    return { words: items.flatMap((item) => (isObject(item) ? Object.values(item) : item)).map(textOf) };

  const keys = [
    ...new Set(sample.filter(isObject).flatMap((record) => Object.keys(record).slice(0, MAX_FIELDS))),
  ].slice(0, MAX_FIELDS);
  if (keys.length === 0) return { words: [] };
  const cellsOf = (item: unknown) => keys.map((key) => (isObject(item) ? textOf(item[key]) : ''));
  const hasHeaderRow = Array.isArray(items[0]) && items[0].length > 1 && cellsOf(items[0]).every(namesColumn);
  const header = hasHeaderRow ? cellsOf(items[0]) : Array.isArray(items[0]) ? undefined : keys;
  const { index, label } = chooseColumn({ header, body: sample.map(cellsOf) }, context);
  const words = items.map((item, place) =>
    hasHeaderRow && place === 0 ? '' : textOf(isObject(item) ? item[keys[index]] : item),
  );
  return { words, column: label };
}
