import { expect, test } from 'vitest';
import { ENGLISH_TILES, errorOf, tileSetOf } from '../../support/dictionaries.ts';

const LATIN = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const tilesOf = (word, tileSet) =>
  tileSet
    .encode(word)
    ?.map((tile) => tileSet.letters[tile].text)
    .join(' ');

test.each([
  ['cœur', [], 'C O E U R'],
  ['Straße', [], 'S T R A S S E'],
  ['Straße', ['ẞ'], 'S T R A ẞ E'],
  ['ﬁancé', [], 'F I A N C E'],
  ['Käfig', ['Ä'], 'K Ä F I G'],
  ['nin\u0303o', ['Ñ'], 'N I Ñ O'],
  ['ấm', ['Â'], 'Â M'],
  ['chacal', ['CH'], 'CH A C A L'],
  ['coŀlegi', ['L·L'], 'C O L·L E G I'],
])('%s with the extra tiles %j is %s', (word, extra, tiles) => {
  expect(tilesOf(word, tileSetOf([...LATIN, ...extra]))).toBe(tiles);
});

test.each(["it's", 'co-op', 'x²', 'tm™', 'кот', 'a b'])('%s is no English word, and is not cut short', (word) => {
  expect(ENGLISH_TILES.encode(word)).toBeUndefined();
});

test("a set's own folds come before the general ones", () => {
  expect(tilesOf('Bär', tileSetOf(LATIN, { folds: { Ä: 'AE' } }))).toBe('B A E R');
});

test('a repeated tile is refused with both of its places', () => {
  expect(errorOf(() => tileSetOf(['A', 'B', 'A']))).toMatchObject({
    code: 'tileDuplicate',
    params: { entry: 3, first: 1 },
  });
});
