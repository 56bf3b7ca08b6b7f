import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { decodeImage } from '../../../daemon/image-files.ts';
import { boardBoxWith } from '../../../shared/grids/board-box.ts';
import { readImage } from '../../../shared/index.ts';
import { recognise } from '../../../shared/vision/recognise.ts';
import { boardPhotos, paintRealBoard, positionAfter } from '../../support/crossword-pictures.ts';
import { spaced } from '../../support/pages.ts';
import { seenAt } from '../../support/photograph.ts';
import { imageOf, pictureOf } from '../../support/pictures.ts';
import { compare, ENGLISH, readPicture, SHAPES } from '../../support/recogniser.ts';

const camera = { turn: 0.22, slant: 0.2, shade: 0.35, glare: 0.3 };
const WORDS = { shapes: SHAPES, dictionary: ENGLISH };

/** A box of the flat picture as a hand would mark it in the photo, each corner a little off. */
async function readMarked(file, [left, top, right, bottom], rows, columns) {
  const image = await decodeImage(file);
  const corners = [
    { x: left + 5, y: top - 4 },
    { x: right + 4, y: top + 5 },
    { x: right - 5, y: bottom + 3 },
    { x: left - 3, y: bottom - 5 },
  ].map((corner) => seenAt(image, camera, corner));
  return recognise(image, { ...WORDS, tileSet: ENGLISH.tileSet, drawn: boardBoxWith(corners, rows, columns) });
}

describe('a photo of a crossword board', () => {
  const board = positionAfter(ENGLISH, ['QUIETLY', 'BRANKED', 'MOPSWAG', 'HOCKEVI', 'FJORDZA']);
  const PHOTO = { board, font: 'lato-700', edition: 0, camera, isJpeg: true };

  test.each([
    ['wood on beige', 'scrabble', 0],
    ['cream on green', 'scrabble', 1],
    ['gold on maroon', 'words-with-friends', 2],
  ])('is read in perspective, in %s, with its game and a rack to be typed', async (_, game, edition) => {
    const reading = await readPicture({ ...PHOTO, game, edition });
    expect(reading).toMatchObject({ kind: 'crossword', board, game, rack: '' });
    expect(reading.doubts).toContainEqual({ about: 'rack' });
  });

  test('is stood up if it was taken from the side, and brings its rack', async () => {
    const file = await imageOf({ ...PHOTO, held: 'RET?INS' }, paintRealBoard);
    const image = await decodeImage(await sharp(file).rotate(90).toBuffer());
    expect(readImage(image, WORDS)).toMatchObject({ board, rack: 'RET?INS' });
  });

  test('is read where a screenshot shows it on a flat ground', async () => {
    const file = await imageOf(PHOTO, paintRealBoard);
    const shot = await sharp(file).extend({ top: 700, bottom: 700, background: 'black' }).png().toBuffer();
    expect(readImage(await decodeImage(shot), WORDS)).toMatchObject({ kind: 'crossword', board });
  });

  test('asks about a faceless blank, with the letters that would fit', async () => {
    const empty = '.'.repeat(15);
    const { board: read, doubts } = await readPicture({
      ...PHOTO,
      board: Array(15).fill(empty).with(7, '.....CHaMP.....').join('\n'),
    });
    expect(read).toMatch(/CH[aiou]MP/);
    const asked = doubts.filter(({ isFaceless }) => isFaceless);
    expect(asked.map(({ cell, choices }) => [cell, choices.toSorted()])).toEqual([[112, [...'aiou']]]);
  });

  test('is read within four corners that are marked roughly', async () => {
    const box = [3.4, 7, 18.4, 22].map((squares) => squares * 48);
    expect((await readMarked(await imageOf(PHOTO, paintRealBoard), box, 15, 15)).sketch.board).toBe(board);
  });

  test('of a random game has no wrong square that is not doubted', async () => {
    const property = fc.asyncProperty(boardPhotos(ENGLISH), async (photo) => {
      const { wrong, doubted } = compare(photo.board, await readPicture(photo));
      expect(wrong.length).toBeLessThan(3);
      expect(doubted).toEqual(expect.arrayContaining(wrong));
    });
    await fc.assert(property, { numRuns: 3, endOnFailure: true });
  });
});

describe('a photo of a grid', () => {
  const PRINT = { tile: 'none', colours: ['#e8e4da', '#e8e4da', '#222222'], pitch: 44, isJpeg: true };
  const search = spaced('PLANETQZA/XOMWBVUCE/CGRDKJFOS/OHYBNAEMT/SWLQITREN/MARSDTXTO/OFKUGHWBR/SJNOOMVYE/EARTHCUDL');

  test('is read though its letters are as close as those of a word', async () => {
    const picture = pictureOf(search, { ...PRINT, letterShare: 1.1, camera: { ...camera, glare: 0 } });
    expect((await readPicture(picture)).board).toBe(search);
  });

  test.each(['lato-700', 'baloo-2-700', 'quicksand-700'])('keeps the u of a die’s Qu, in %s', async (font) => {
    const board = 'T O A H\nE S QU R\nQU P L U\nK D O G';
    const dice = { areDice: true, tile: 'shaded', tray: '#1d3a8a', colours: ['#b08850', '#f1e9d6', '#14286e'] };
    const picture = pictureOf(board, { ...dice, font, pitch: 110, letterShare: 0.5, camera, isJpeg: true });
    expect((await readPicture(picture)).board).toBe(board);
  });

  test('is stood up if it was taken from the side', async () => {
    const file = await imageOf(pictureOf(search, { ...PRINT, letterShare: 0.6, camera }));
    expect(readImage(await decodeImage(await sharp(file).rotate(270).toBuffer()), WORDS).board).toBe(search);
  });

  test('is read within four corners, though it has too few rows to be found', async () => {
    const board = spaced('RATE/GNUS');
    const file = await imageOf(pictureOf(board, { camera, pitch: 100 }));
    expect((await readMarked(file, [100, 200, 500, 400], 2, 4)).sketch.board).toBe(board);
  });
});
