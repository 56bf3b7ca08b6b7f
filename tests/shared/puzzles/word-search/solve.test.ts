import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Commonness, readWordsToFind, solveWordSearch } from '../../../../shared/index.ts';
import {
  alphabets,
  bundled,
  dictionaryOf,
  ENGLISH_TILES,
  errorOf,
  tileSetOf,
  wordsOver,
} from '../../../support/dictionaries.ts';

const english = await bundled('en');
const wordsOf = ({ words }) => words.map(({ word }) => word);
const GRID = 'ICECREAM\nOCLOCKXQ\nHELOISEZ\nTEPRACQX\nXQZCARXQ';

/** By word, every straight path that spells it. */
function referenceLines(grid) {
  const lines = new Map();
  for (const [row, cells] of grid.entries())
    for (const column of cells.keys())
      for (const down of [-1, 0, 1])
        for (const right of down === 0 ? [-1, 1] : [-1, 0, 1])
          for (
            let [r, c, word, path] = [row, column, '', []];
            grid[r]?.[c] && grid[r][c] !== '.';
            r += down, c += right
          ) {
            [word, path] = [word + grid[r][c], [...path, r * cells.length + c]];
            lines.set(word, [...(lines.get(word) ?? []), path]);
          }
  return lines;
}

test('a list and the dictionary give what a brute-force search gives, in any alphabet', () => {
  const puzzles = fc.tuple(alphabets, fc.integer({ min: 2, max: 6 })).chain(([{ used, alphabet }, columns]) => {
    const row = fc.array(fc.constantFrom(...used, ...used, '.'), { minLength: columns, maxLength: columns });
    const grid = fc
      .array(row, { minLength: 1, maxLength: 6 })
      .filter((rows) => rows.flat().some((cell) => cell !== '.'));
    return fc.record({ alphabet: fc.constant(alphabet), words: wordsOver(used, 4), grid });
  });
  return fc.assert(
    fc.asyncProperty(puzzles, async ({ alphabet, words, grid }) => {
      const texts = [...new Set(words.map((word) => word.join('')))];
      const dictionary = await dictionaryOf(texts, tileSetOf(alphabet));
      const [board, lines] = [grid.map((row) => row.join(' ')).join('\n'), referenceLines(grid)];
      const listed = solveWordSearch(dictionary, board, { words: texts });
      const unlisted = solveWordSearch(dictionary, board, { minLength: 2 });
      const there = texts.filter((word) => lines.has(word));
      expect([wordsOf(listed), listed.missing]).toEqual([there, texts.filter((word) => !lines.has(word))]);
      expect(wordsOf(unlisted).sort()).toEqual(there.filter((word) => [...word].length >= 2).sort());
      for (const { word, path } of [...listed.words, ...unlisted.words]) expect(lines.get(word)).toContainEqual(path);
      const covered = listed.words.flatMap(({ path }) => path);
      expect(listed.unused).toBe(
        grid
          .flat()
          .filter((text, cell) => text !== '.' && !covered.includes(cell))
          .join(''),
      );
    }),
    { numRuns: 200 },
  );
});

test.each([
  "ice cream\no'clock\nHéloïse",
  'Ice-Cream, o’clock, HÉLOÏSE,',
  'Words to find:\r\n\r\n1. ice cream\r\n2) o’clock (6)\r\n3. Héloïse',
  "Mixed: ice cream; o'clock;Héloïse;ICECREAM",
  "• ice cream\n• o'clock\tHéloïse",
  "icecream o'clock Héloïse",
])('the list %j', (words) => {
  expect(solveWordSearch(english, GRID, { words })).toMatchObject({
    words: ['ICECREAM', 'OCLOCK', 'HELOISE'].map((word) => ({ word })),
    missing: [],
  });
});

test.each([
  ['list.txt', 'ice cream\nNew York\nLos Angeles\nKyoto'],
  ['list.txt', 'ice cream, New York, Los Angeles, Kyoto'],
  ['list.csv', 'word,clue\nice cream,Cold\nNew York,Big\nLos Angeles,"Far, west"\nKyoto,Old'],
  ['list.tsv', '1\tice cream\n2\tNew York\n3\tLos Angeles\n4\tKyoto'],
  ['list.txt', 'ice cream 12\nNew York 7\nLos Angeles 3\nKyoto 2'],
  ['list.txt', '1. ice cream\n2. New York\n3. Los Angeles\n4. Kyoto'],
  ['list.json', '["ice cream","New York","Los Angeles","Kyoto"]'],
])('phrases stay whole in %s holding %j', async (name, text) => {
  const words = await readWordsToFind([{ name, bytes: new TextEncoder().encode(text) }], ENGLISH_TILES);
  expect(words).toEqual(['ice cream', 'New York', 'Los Angeles', 'Kyoto']);
});

test('a word that is there twice is not taken from inside a longer one', () => {
  expect(solveWordSearch(english, 'CARPET\nXQXQXQ\nQXRACX', { words: 'car, carpet' }).words[0].path).toEqual([
    16, 15, 14,
  ]);
});

test('a list needs no tile of the dictionary’s, and a cell may hold two letters', () => {
  expect(wordsOf(solveWordSearch(english, 'к о т\nQU i z\nr 2 d', { words: 'Кот, quiz, uiz, R2D' }))).toEqual([
    'КОТ',
    'QUIZ',
    'R2D',
  ]);
});

test('a missing word points at the one cell that is wrong, unless chance would explain it', () => {
  const { missing, nearMisses } = solveWordSearch(english, GRID.replace('HELOISE', 'HEL0ISE'), {
    words: 'Héloïse, cat, Timbuktu',
  });
  expect([missing, nearMisses]).toEqual([['HELOISE', 'CAT', 'TIMBUKTU'], [{ word: 'HELOISE', cell: 19, letter: 'O' }]]);
});

test('without a list common words come first, and none before a longer one that holds it', async () => {
  const dictionary = await dictionaryOf('carpet carp cream scream clock rare');
  const commonness = new Commonness('CARP z\nCARPET c\nCLOCK d\nCREAM z\n');
  expect(wordsOf(solveWordSearch(dictionary, 'SCREAM\nRAREXX\nCLOCKX\nCARPET', { commonness }))).toEqual(
    'CARPET CLOCK CARP SCREAM RARE CREAM'.split(' '),
  );
});

describe('the grid', () => {
  test.each([
    GRID.toLowerCase(),
    `Puzzle 12\n\n${GRID.replaceAll('\n', '\r\n\r\n')}\n`,
    `ANIMALS\n${GRID.replace(/\w(?=\w)/g, '$& ')}`,
    GRID.replace(/\w(?=\w)/g, '$&,'),
  ])('may be written as %j', (board) => {
    expect(solveWordSearch(english, board)).toEqual(solveWordSearch(english, GRID));
  });

  test('may be 64×64', () => {
    const board = [...Array(63).fill('X '.repeat(64)), `${'X '.repeat(61)}T A C`].join('\n');
    expect(solveWordSearch(english, board, { words: 'cat' }).words).toEqual([
      { word: 'CAT', path: [4095, 4094, 4093] },
    ]);
  });

  test.each([
    ['', 'boardEmpty'],
    [GRID.slice(1), 'boardRagged'],
    ['AB\nC#', 'cellNotALetter'],
    ['..\n..', 'boardAllBlocked'],
    ['A'.repeat(65), 'boardTooLarge'],
    ['A'.repeat(20_000), 'boardTooLong'],
  ])('is refused for its fault, case %#', (board, code) => {
    expect(errorOf(() => solveWordSearch(english, board)).code).toBe(code);
  });
});
