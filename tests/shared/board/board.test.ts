import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../../shared/board/board.ts';
import { suggestRepairs } from '../../../shared/puzzles/paths/repairs.ts';
import { RULES } from '../../../shared/puzzles/paths/rules.ts';
import { ENGLISH_TILES, errorOf, tileSetOf } from '../../support/dictionaries.ts';

const cellsOf = (text, rules = 'standard', tileSet = ENGLISH_TILES) =>
  parseBoard(text, tileSet, RULES[rules])
    .cells.map((cell) => cell.text)
    .join(' ');

describe('a standard board', () => {
  test.each([
    ['QU\nAT', 'Q U A T'],
    ['Qu i\nAT', 'QU I A T'],
    ['\r\n te\t\ra\u00a0. \r\n', 'T E A .'],
    [`AB\nCD${' '.repeat(4091)}`, 'A B C D'],
  ])('is read from %j', (text, cells) => expect(cellsOf(text)).toBe(cells));

  test.each([
    [' \n', 'boardEmpty', {}],
    ['A', 'boardNotSquare', { rows: 1, columns: 1 }],
    ['ABC\nDEF', 'boardNotSquare', { rows: 2, columns: 3 }],
    ['ABCDEFGH\n'.repeat(8), 'boardNotSquare', { rows: 8 }],
    ['ABC\nDE\nFGH', 'boardRagged', { row: 2, cells: 2, expected: 3 }],
    ['AB\n \nCD', 'boardEmptyRow', { row: 2 }],
    ['..\n..', 'boardAllBlocked', {}],
    ['AB\nCÉ', 'cellNotALetter', { row: 2, cell: 2, text: 'É', alphabet: 'A–Z' }],
    ['AB\nE\u0301C', 'cellNotALetter', { row: 2, cell: 1 }],
    ['A,B\nC,D', 'cellNotALetter', { row: 1, cell: 2 }],
    ['A\u200bB\nCD', 'cellNotALetter', { text: '<U+200B>' }],
    ...['ß', 'ı', 'ſ', '\u212a', 'ﬁ', '1'].map((text) => [`${text}A\nBC`, 'cellNotALetter', { text }]),
    ['TH E\nA N', 'cellNotOneLetter', { row: 1, cell: 1, text: 'TH' }],
    [`AB\nCD${' '.repeat(4092)}`, 'boardTooLong', { limit: 4096 }],
  ])('is refused: %j', (text, code, params) => expect(errorOf(() => cellsOf(text))).toMatchObject({ code, params }));

  test("takes another dictionary's tiles, in either case and however they are composed", () => {
    expect(cellsOf('ch n\u0303\nÑ c', 'standard', tileSetOf(['C', 'CH', 'Ñ']))).toBe('CH Ñ Ñ C');
    expect(cellsOf('iı\nİI', 'standard', tileSetOf(['I', 'İ'], { language: 'tr' }))).toBe('İ I İ I');
  });
});

describe('a free board', () => {
  test('folds accents and takes cells of three letters', () =>
    expect(cellsOf('é ing œ ß', 'free')).toBe('E ING OE SS'));

  test('has limits too', () => {
    expect(errorOf(() => cellsOf('TION A', 'free')).code).toBe('cellTooLong');
    expect(errorOf(() => cellsOf('A'.repeat(33), 'free')).code).toBe('boardTooLarge');
    expect(cellsOf(`${'ING '.repeat(32)}\r\n`.repeat(32), 'free').split(' ')).toHaveLength(1024);
  });
});

describe('repairs', () => {
  const firstFor = (text, rules = 'standard') => suggestRepairs(text, ENGLISH_TILES, rules)[0];

  test.each([
    ['ABCDEFGHI', 'splitIntoSquare', 'A B C\nD E F\nG H I'],
    ['ABC/DEF/GHI', 'splitIntoSquare', 'A B C\nD E F\nG H I'],
    ['ABC DEF GHI', 'splitIntoSquare', 'A B C\nD E F\nG H I'],
    ['QUIAT', 'splitIntoSquare', 'QU I\nA T'],
    ['QUI\nAT', 'joinQu', 'QU I\nA T'],
    ['qi\nat', 'loneQToQu', 'QU i\na t'],
    ['ABC\nDEF', 'useFreeRules', 'ABC\nDEF'],
  ])('of %j begin with %s', (text, kind, board) => expect(firstFor(text)).toMatchObject({ kind, board }));

  test('are not offered for a good board, or when they would not help', () => {
    expect([firstFor('TE\nAR'), firstFor('T1\nAR'), firstFor('QI\nAT', 'boggle')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});
