import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LetterShapes, readImage } from '../../../shared/index.ts';
import { errorOf } from '../../support/dictionaries.ts';
import { spaced } from '../../support/pages.ts';
import { boardOf, photos, pictureOf, pictures } from '../../support/pictures.ts';
import { compare, readPicture, SHAPES } from '../../support/recogniser.ts';

const EVERY_LETTER = spaced('T H E QU I C/K B R O W N/F X J M P S/V L A Z Y D/G Q U E A T');
const BOARD = spaced('RATS/EINO/TLDE/SAMP');
const boardIn = async (board, look, options) => (await readPicture(pictureOf(board, look), options))?.board;

describe('letters', () => {
  test.each([
    ['dark on light', { colours: ['#ffffff', '#eeeeee', '#000000'] }],
    ['light on dark', { colours: ['#000000', '#333333', '#ffffff'] }],
    ['in lower case', { isLower: true }],
    ['in a serif font, as a JPEG', { font: 'merriweather-400', isJpeg: true }],
    ['in a thin font', { font: 'quicksand-400' }],
    ['small', { pitch: 36 }],
    ['large', { pitch: 240 }],
  ])('are all read %s', async (_, look) => {
    expect(await boardIn(EVERY_LETTER, look)).toBe(EVERY_LETTER);
  });

  test('of turned dice are told apart by their underlines', async () => {
    const board = spaced('NZMW/NZMW/ZNWM/ZNWM/AERT');
    expect(await boardIn(board, { areDice: true })).toBe(board);
  });

  test('may be two to a tile', async () => {
    const board = spaced('R A TH S/E QU N O/T L D ER/S IN M P');
    expect(await boardIn(board, { pitch: 100, letterShare: 0.42 })).toBe(board);
  });

  test('have the accents of their tile set', async () => {
    const board = spaced('ÅÄÖA/OSTÄ/RÖNÅ/ELKA');
    expect(await boardIn(board, {}, { tiles: 'sv', dictionary: undefined })).toBe(board);
  });

  test('tell an i from an l by its height, when its dot is lost', async () => {
    const board = spaced('RATS/EıNO/TLDE/SAMP');
    expect(await boardIn(board, { isLower: true, font: 'fira-mono-400' })).toBe(BOARD);
  });

  test('that are no letters are doubted, and not passed off as holes', async () => {
    const { doubts } = await readPicture(pictureOf(spaced('RATS/E&NO/TLDE/SAMP')));
    expect(doubts).toMatchObject([{ about: 'cell', cell: 5 }]);
  });
});

describe('marks', () => {
  test('are read as values and bonuses, however a game labels them', async () => {
    const labelled = 'R:1 A:1:DL T:1 S:1\nE:1 Q:10 N:1:3W O:1\nT:1:TL L:1 D:2 E:1\nS:1 A:1 M:3:2W P:3';
    expect(await boardIn(labelled, { pitch: 140, hasPoints: true })).toBe(
      labelled.replace('DL', '2L').replace('TL', '3L'),
    );
  });

  test('don’t include the score below the board', async () => {
    const valued = 'R:1 A:1 T:1 S:1\nE:1 Q:10 N:1 O:1\nT:1 L:1 D:2 E:1\nS:1 A:1 M:3 P:3';
    expect(await boardIn(valued, { pitch: 140, hasPoints: true, footer: '8   7   6   9' })).toBe(valued);
  });

  test('don’t include gems', async () => {
    expect(await readPicture(pictureOf(BOARD, { pitch: 110, hasGems: true }))).toMatchObject({
      board: BOARD,
      doubts: [],
    });
  });
});

describe('the grid', () => {
  test('keeps its holes', async () => {
    const board = spaced('.ATS/EI.O/TLDE/SAM.');
    expect(await readPicture(pictureOf(board))).toEqual({ kind: 'paths', board, rows: 4, columns: 4, doubts: [] });
  });

  test.each([
    ['symbols', [...'?i+X']],
    ['bars and a clock', ['—', '—', '3:', '00']],
  ])('leaves out a row of buttons with %s', async (_, buttons) => {
    expect(await boardIn(BOARD, { buttons, areDice: true })).toBe(BOARD);
  });

  test('of eight rows of six is Strands', async () => {
    const board = spaced('RATSEB/EINOBC/TLDEGH/SAMPHU/CURVYE/OWFLAK/NEDIRT/ASTOPE');
    expect(await readPicture(pictureOf(board, { tile: 'round' }))).toMatchObject({ kind: 'strands', board });
  });

  test('beside a list of its straight words is a word search', async () => {
    const board = spaced('PLANETQZ/XOMWBVUC/CGRDKJFO/OHYBNAEM/SWLQITRE/MARSDTXT/OFKUGHWB/SJNOOMVY');
    const words = ['PLANET', 'ORBIT', 'COSMOS', 'MARS', 'COMET', 'MOON'];
    const reading = await readPicture(
      pictureOf(board, { words, pitch: 56, colours: ['#ffffff', '#ffffff', '#222222'] }),
    );
    expect(reading).toMatchObject({ kind: 'word-search', board, words });
  });

  test.each([
    ['digits', '5103/8264/7095/1482'],
    ['a keyboard', 'QWERTYUIOP/ASDFGHJKL./ZXCVBNM...'],
  ])('of %s is no board', async (_, rows) => {
    expect(await readPicture(pictureOf(spaced(rows)))).toBeNull();
  });
});

test.each([
  ['screenshot', pictures({ areDice: false, fonts: ['lato-400', 'inter-700', 'rubik-400', 'bitter-700'] })],
  ['photo', photos()],
])('a random %s is mostly right, and never wrong without a doubt', async (_, arbitrary) => {
  let right = 0;
  const property = fc.asyncProperty(arbitrary, async (picture) => {
    const { wrong, isSilent } = compare(boardOf(picture), await readPicture(picture));
    right += Number(wrong.length === 0);
    expect(isSilent).toBe(false);
  });
  await fc.assert(property, { numRuns: 8, endOnFailure: true });
  expect(right).toBeGreaterThan(5);
});

test('what is no image, or too large a one, is refused', () => {
  const codeFor = (width, height, bytes) =>
    errorOf(() => readImage({ width, height, data: new Uint8Array(bytes) }, { shapes: SHAPES })).code;
  expect([codeFor(9, 9, 243), codeFor(9000, 9000, 0), codeFor(1, 1, 4), codeFor(0, 0, 0)]).toEqual([
    'notPixels',
    'imageTooLarge',
    'noBoardInImage',
    'noBoardInImage',
  ]);
  expect(errorOf(() => new LetterShapes(new Uint8Array(9))).code).toBe('notLetterShapes');
});
