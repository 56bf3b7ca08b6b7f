import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Browser } from '../support/browser.ts';
import { spaced } from '../support/pages.ts';
import { addPainter, boardOf, imageOf, pictureOf, pictures } from '../support/pictures.ts';
import { compare, recogniserOn } from '../support/recogniser.ts';

const browser = await Browser.forFile();
const page = await browser.openOptions();
await addPainter(page);
const recognise = await recogniserOn(page);
const read = async (picture, alphabet) => recognise(await imageOf(page, picture), alphabet);

const EVERY_LETTER = spaced('T H E QU I C/K B R O W N/F X J M P S/V L A Z Y D/G Q U E A T');

test.each([
  ['dark on light', { colours: ['#ffffff', '#eeeeee', '#000000'] }],
  ['light on dark', { colours: ['#000000', '#333333', '#ffffff'] }],
  ['in lower case', { isLower: true }],
  ['with point values', { hasPoints: true }],
  ['in a serif font, as a JPEG', { font: 'merriweather-400', isJpeg: true }],
  ['small', { pitch: 36 }],
  ['large', { pitch: 240 }],
])('reads every letter %s', async (_, look) => {
  expect((await read(pictureOf(EVERY_LETTER, look))).board).toBe(EVERY_LETTER);
});

test('tells turned dice apart by their underlines', async () => {
  const board = spaced('NNNN/ZZZZ/MMMM/WWWW/AERT');
  expect((await read(pictureOf(board, { areDice: true }))).board).toBe(board);
});

test('keeps holes, and says where the cells are', async () => {
  const board = spaced('.ATS/EI.O/TLDE/SAM.');
  const { boardBox, ...rest } = await read(pictureOf(board));
  expect(rest).toEqual({ board, doubts: [] });
  const near = (value) => expect.closeTo(value, 1.7);
  expect(boardBox).toEqual({
    rows: 4,
    columns: 4,
    x: near(3 / 8),
    y: near(4 / 7),
    width: near(4 / 8),
    height: near(4 / 7),
  });
});

test('doubts a cell that holds something it can’t read, and doesn’t pass it off as a hole', async () => {
  const { doubts } = await read(pictureOf(spaced('R A T S/E ooo N O/T L D E/S A M P'), { letterShare: 0.42 }));
  expect(doubts.map(({ cell }) => cell)).toEqual([5]);
});

test('reads the accented letters of an alphabet that has them', async () => {
  const board = spaced('ÅÄÖA/OSTÄ/RÖNÅ/ELKA');
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ'];
  expect((await read(pictureOf(board), { letters, language: 'sv' })).board).toBe(board);
});

test('takes a grid of digits for no board', async () => {
  expect(await read(pictureOf(spaced('5103/8264/7095/1482')))).toBeNull();
});

test('on random boards, a cell is right or else marked', async () => {
  const plain = pictures({ areDice: false, fonts: ['lato-400', 'inter-700', 'rubik-400', 'bitter-700'] });
  const property = fc.asyncProperty(plain, async (picture) => {
    const { wrong, wrongAndMarked, marked, cells } = compare(boardOf(picture), await read(picture));
    expect(wrong).toEqual(wrongAndMarked);
    expect(marked.length).toBeLessThan(cells / 2);
  });
  await fc.assert(property, { numRuns: 10, endOnFailure: true });
});
