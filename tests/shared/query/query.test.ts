import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAnagrams, findWords } from '../../../shared/index.ts';
import { alphabets, bundled, dictionaryOf, tileSetOf, wordsOver } from '../../support/dictionaries.ts';

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const queries = (wildcards) =>
  alphabets.chain(({ used, alphabet }) =>
    fc.record({
      alphabet: fc.constant(alphabet),
      words: wordsOver(used),
      tokens: fc.array(fc.constantFrom(...used, ...wildcards), { minLength: 1, maxLength: 5 }),
      prefix: optional(fc.constantFrom(...used)),
      suffix: optional(fc.constantFrom(...used)),
      partial: fc.boolean(),
      range: fc.record({
        minLength: optional(fc.nat(4)),
        maxLength: optional(fc.nat(8)),
        offset: optional(fc.nat(3)),
        limit: optional(fc.nat(5)),
      }),
    }),
  );

const spelt = (tiles) => tiles.join('');
const dictionaryFor = ({ words, alphabet }) => dictionaryOf(words.map(spelt), tileSetOf(alphabet));

function inTileOrder({ words, alphabet, range: { minLength = 0, maxLength = Infinity } }) {
  const keyOf = (tiles) => String.fromCharCode(...tiles.map((tile) => alphabet.indexOf(tile)));
  const distinct = [...new Map(words.map((tiles) => [keyOf(tiles), tiles]))].sort(([a], [b]) => (a < b ? -1 : 1));
  return distinct
    .map(([, tiles]) => tiles)
    .filter((tiles) => spelt(tiles).length >= minLength && spelt(tiles).length <= maxLength);
}

const pageOf = (all, { offset = 0, limit = Infinity }) => ({
  words: all.slice(offset, offset + limit),
  hasMore: all.length > offset + limit,
});

test('a pattern finds what a filter over the word list does', () =>
  fc.assert(
    fc.asyncProperty(queries(['?', '*', '*']), async (query) => {
      const { tokens, prefix, suffix, range } = query;
      const pattern = new RegExp(
        `^${tokens.map((token) => ({ '?': '\\S+ ', '*': '(\\S+ )*' })[token] ?? `${token} `).join('')}$`,
      );
      const matches = inTileOrder(query).filter(
        (tiles) =>
          pattern.test(`${tiles.join(' ')} `) &&
          (!prefix || tiles[0] === prefix) &&
          (!suffix || tiles.at(-1) === suffix),
      );
      expect(
        await findWords(await dictionaryFor(query), spelt(tokens).toLowerCase(), { ...range, prefix, suffix }),
      ).toEqual(
        pageOf(
          matches.map((tiles) => ({ word: spelt(tiles) })),
          range,
        ),
      );
    }),
    { numRuns: 500 },
  ));

test('a rack finds what a filter over the word list does, with its blanks and points', () =>
  fc.assert(
    fc.asyncProperty(queries(['?']), async (query) => {
      const { tokens, partial, range, alphabet } = query;
      const countOf = (tile, tiles) => tiles.filter((each) => each === tile).length;
      const anagrams = inTileOrder(query)
        .filter((tiles) => partial || tiles.length === tokens.length)
        .sort((a, b) => b.length - a.length)
        .map((tiles) => {
          const isBlank = (tile, index) => countOf(tile, tiles.slice(0, index + 1)) > countOf(tile, tokens);
          const points = tiles.reduce(
            (sum, tile, index) => sum + (isBlank(tile, index) ? 0 : alphabet.indexOf(tile) + 1),
            0,
          );
          return { word: spelt(tiles), blanks: tiles.filter(isBlank), points };
        })
        .filter(({ blanks }) => blanks.length <= countOf('?', tokens));
      expect(await findAnagrams(await dictionaryFor(query), spelt(tokens), { ...range, partial })).toEqual(
        pageOf(anagrams, range),
      );
    }),
    { numRuns: 500 },
  ));

test('many stars list each word once, and a query can be cancelled on its way', async () => {
  const english = await bundled('en');
  const { words } = await findWords(english, '*A*A*A*A*');
  expect(words.map(({ word }) => word)).toEqual([...english.words()].filter((word) => word.split('A').length > 4));
  const controller = new AbortController();
  const options = { partial: true, signal: controller.signal, onProgress: () => controller.abort() };
  await expect(findAnagrams(english, '?'.repeat(20), options)).rejects.toMatchObject({ name: 'AbortError' });
});

test.each([
  [findWords, ' ', {}, 'queryEmpty'],
  [findWords, 'C4T', {}, 'queryNotLetters'],
  [findWords, '*'.repeat(300), {}, 'queryTooLong'],
  [findWords, '*', { limit: -1 }, 'badCount'],
  [findAnagrams, 'CAT*', {}, 'queryNotLetters'],
])('refuses bad query %#', async (find, text, options, code) => {
  await expect(find(await dictionaryOf('cat'), text, options)).rejects.toMatchObject({ code });
});
