// Lattices of letters that are not boards. Each test is one that a random board all but never passes.
import { groupBy } from '../collections.ts';
import { charactersOf } from '../tiles/folding.ts';
import { boundsOf, contains, type Glyph, type Grid, glyphsIn, median, ratio, transpose } from './glyph.ts';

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
    isSortedBag(texts) ||
    isWholeAlphabet(texts) ||
    shareOnKeyboard(grid) > 0.75 ||
    readings.some((reading) => isInAlphabeticalOrder(reading) || repeatsItself(reading))
  );
}

/** Signs that are too weak to refuse a grid for: a fair board shows them, but seldom. */
export function mayBeLookAlike(grid: Grid): boolean {
  const texts = glyphsIn(grid).map((glyph) => glyph.text);
  const isLatin = texts.every((text) => /^[A-Z]+$/.test(text));
  const hasNoVowel = isLatin && !texts.some((text) => /[AEIOUY]/.test(text));
  return (
    hasNoVowel ||
    shareOnKeyboard(grid) > 0.55 ||
    (isLatin && texts.length >= 18 && new Set(texts).size === texts.length)
  );
}

/** Uneven keys break a keyboard up, and a piece that lines up is then among like keys that finish its alphabet. */
export function isPartOfAlphabet(grid: Grid, letters: readonly Glyph[]): boolean {
  const glyphs = glyphsIn(grid);
  const [{ family }] = glyphs;
  const [bounds, height] = [boundsOf(glyphs), median(glyphs.map((glyph) => glyph.height))];
  const around = { ...bounds, width: Infinity, height: bounds.height + 6 * height };
  const keys = letters.filter(
    (glyph) =>
      glyph.text.length === 1 &&
      glyph.family === family &&
      ratio(glyph.height, height) < 1.2 &&
      contains(around, glyph),
  );
  return isWholeAlphabet(keys.map(({ text }) => text));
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

/** The tiles that are left in a bag, as in AAAABBCDD. */
function isSortedBag(texts: string[]): boolean {
  return texts.length >= 20 && shareOfPairs(texts, 1, (a, b) => a === b) > 0.5;
}

/** A keyboard or an index in any order. In a script with thousands of characters, it is no sign. */
function isWholeAlphabet(texts: string[]): boolean {
  const isAlphabetic = texts.every((text) => text.toLowerCase() !== text);
  return isAlphabetic && texts.length >= 24 && new Set(texts).size === texts.length;
}

function followsKeyboard(texts: string[]): boolean {
  return shareOfPairs(texts, 1, (a, b) => KEYBOARD_ROWS.includes(a + b)) > 0.75;
}

/** Of the neighbours in its rows, the share that are neighbours on a keyboard too. */
function shareOnKeyboard(grid: Grid): number {
  const pairs = grid.flatMap((row) =>
    glyphsIn([row])
      .slice(1)
      .map(({ text }, index) => glyphsIn([row])[index].text + text),
  );
  return pairs.filter((pair) => KEYBOARD_ROWS.includes(pair)).length / pairs.length;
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

/**
 * The guesses of a game like Wordle, which has rows of empty tiles still to come. One such row, or the usual six rows
 * of five, could be a board's, and counts only with the other or above a keyboard.
 */
export function isGridOfGuesses(grid: Grid, everything: readonly Glyph[]): boolean {
  const bounds = boundsOf(glyphsIn(grid));
  const [rows, columns, tile] = [grid.length, grid[0].length, median(glyphsIn(grid).map(({ height }) => height))];
  const pitch = (bounds.height - tile) / (rows - 1);
  const below = everything.filter(({ y }) => y > bounds.y + bounds.height / 2);
  const empty = below.filter(
    ({ text, width, height }) => text === '' && ratio(height, tile) < 1.25 && width < (1.25 * bounds.width) / columns,
  );
  const isEmptyRow = (further: number) => {
    const row = { ...bounds, y: bounds.y + (bounds.height - tile) / 2 + further * pitch, height: pitch / 2 };
    return (
      new Set(
        empty
          .filter((glyph) => contains(row, glyph))
          .map(({ x }) => Math.floor(((x - bounds.x) / bounds.width + 0.5) * columns)),
      ).size >= columns
    );
  };
  const toCome = Number(isEmptyRow(1));
  const isUsual = rows + toCome === 6 && columns === 5;
  if (toCome > 0 && (isUsual || isEmptyRow(2))) return true;
  if (toCome === 0 && !isUsual) return false;
  const lines = groupBy(below, ({ y }) => Math.round(y / 4));
  return [...lines.values()].some((line) => {
    const keys = line.filter(({ text }) => text.length === 1).sort((a, b) => a.x - b.x);
    return keys.length >= 7 && followsKeyboard(keys.map(({ text }) => text));
  });
}
