// Lattices of letters that are not boards. Each test is one that a random board all but never passes.
import { groupBy } from '../collections.ts';
import { charactersOf } from '../tiles/folding.ts';
import { boundsOf, contains, type Glyph, type Grid, glyphsIn, transpose } from './glyph.ts';

const KEYBOARD_ROWS = [
  'QWERTYUIOP QWERTZUIOPÜ AZERTYUIOP ASDFGHJKLÖÄ QSDFGHJKLM ZXCVBNM YXCVBNM WXCVBN',
  'PYFGCRL AOEUIDHTNS QJKXBMWVZ QWFPGJLUY ARSTDHNEIO',
  'ЙЦУКЕНГШЩЗХЪ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮ ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ',
].join(' ');

export function isLookAlike(grid: Grid): boolean {
  const texts = glyphsIn(grid).map((glyph) => glyph.text);
  const readings = [grid, transpose(grid)].map((lines) => glyphsIn(lines).map((glyph) => glyph.text));
  return (
    isMostlyAbbreviations(texts) ||
    hasFewLetters(texts) ||
    isWholeAlphabet(texts) ||
    followsKeyboard(texts) ||
    readings.some((reading) => isInAlphabeticalOrder(reading) || repeatsItself(reading))
  );
}

/** A periodic table, or a table of codes. */
function isMostlyAbbreviations(texts: string[]): boolean {
  return texts.filter((text) => text !== 'QU' && charactersOf(text).length > 1).length > texts.length * 0.3;
}

/** Weekday initials, noughts and crosses, grades, or wins and losses. */
function hasFewLetters(texts: string[]): boolean {
  const distinct = new Set(texts);
  const areGrades = [...distinct].every((text) => /^[A-F]$/.test(text));
  return areGrades || distinct.size < Math.min(9, Math.floor(Math.sqrt(texts.length)) + 2);
}

/** A keyboard or an index in any order. In a script with thousands of characters, it is no sign. */
function isWholeAlphabet(texts: string[]): boolean {
  const isAlphabetic = texts.every((text) => text.toLowerCase() !== text);
  return isAlphabetic && texts.length >= 24 && new Set(texts).size === texts.length;
}

function followsKeyboard(texts: string[]): boolean {
  return shareOfPairs(texts, 1, (a, b) => KEYBOARD_ROWS.includes(a + b)) > 0.75;
}

/** An index, a seating plan or a kana chart. */
function isInAlphabeticalOrder(texts: string[]): boolean {
  const codeOf = (text: string) => text.codePointAt(0) ?? 0;
  return shareOfPairs(texts, 1, (a, b) => codeOf(b) > codeOf(a) && codeOf(b) - codeOf(a) <= 3) > 0.7;
}

/** A calendar, or rows that are all the same. */
function repeatsItself(texts: string[]): boolean {
  const periods = Array.from({ length: Math.min(32, texts.length >> 1) }, (_, index) => index + 1);
  return periods.some((period) => shareOfPairs(texts, period, (a, b) => a === b) > 0.85);
}

function shareOfPairs(texts: string[], apart: number, test: (a: string, b: string) => boolean): number {
  return texts.slice(apart).filter((text, index) => test(texts[index], text)).length / (texts.length - apart);
}

/** The guesses of a game like Wordle: a keyboard is below them, and there are six rows of five or empty rows to come. */
export function isGridOfGuesses(grid: Grid, everything: readonly Glyph[]): boolean {
  const bounds = boundsOf(glyphsIn(grid));
  const pitch = bounds.height / grid.length;
  const below = everything.filter(({ y }) => y > bounds.y + bounds.height / 2);
  const nextRow = { ...bounds, y: bounds.y + (bounds.height + pitch) / 2, height: pitch };
  const emptyTiles = below.filter((glyph) => glyph.text === '' && contains(nextRow, glyph));
  if (emptyTiles.length < grid[0].length && !(grid.length === 6 && grid[0].length === 5)) return false;
  const lines = groupBy(below, ({ y }) => Math.round(y / 4));
  return [...lines.values()].some((line) => {
    const keys = line.filter(({ text }) => text.length === 1).sort((a, b) => a.x - b.x);
    return keys.length >= 7 && followsKeyboard(keys.map(({ text }) => text));
  });
}
