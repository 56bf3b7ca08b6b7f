import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeDawg } from '../../../shared/formats/dawg-file.ts';
import { alphabets, bundled, dictionaryOf, tileSetOf, wordsOver } from '../../support/dictionaries.ts';

const lists = alphabets.chain(({ used, alphabet }) =>
  fc.record({ tileSet: fc.constant(tileSetOf(alphabet)), words: wordsOver(used), others: wordsOver(used) }),
);
const spelt = (words) => words.map((tiles) => tiles.join(''));

test('a dictionary holds exactly the set of its words', () =>
  fc.assert(
    fc.asyncProperty(lists, async ({ tileSet, words, others }) => {
      const set = new Set(spelt(words));
      const dictionary = await dictionaryOf(spelt(words), tileSet);
      expect([...dictionary.words()].sort()).toEqual([...set].sort());
      expect(dictionary.wordCount).toBe(set.size);
      for (const word of spelt([...words, ...others])) expect(dictionary.has(word)).toBe(set.has(word));
    }),
  ));

test('the graph is minimal: it has one node for each distinct set of endings', () =>
  fc.assert(
    fc.asyncProperty(lists, async ({ tileSet, words }) => {
      const texts = [...new Set(spelt(words))].sort();
      const prefixes = words.flatMap((tiles) =>
        [...tiles.keys(), tiles.length].map((end) => tiles.slice(0, end).join('')),
      );
      const endingsOf = (prefix) =>
        texts.filter((text) => text.startsWith(prefix)).map((text) => text.slice(prefix.length));
      const { graph } = await dictionaryOf(texts, tileSet);
      expect(graph.endsWord.length).toBe(new Set(prefixes.map((prefix) => JSON.stringify(endingsOf(prefix)))).size);
    }),
  ));

test('order and duplicates do not change the file', () =>
  fc.assert(
    fc.asyncProperty(lists, async ({ tileSet, words }) => {
      const fileOf = async (list) => writeDawg(await dictionaryOf(spelt(list), tileSet));
      expect(await fileOf([...words.toReversed(), ...words])).toEqual(await fileOf(words));
    }),
  ));

test('the bundled English is its source list', async () => {
  const { default: source } = await import('an-array-of-english-words/index.json');
  const expected = [...new Set(source.map((word) => word.toUpperCase()))].sort();
  expect([...(await bundled('en')).words()].join()).toBe(expected.join());
});
