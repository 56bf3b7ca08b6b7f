import { expect, test } from 'vitest';
import { chooseTiles } from '../../../shared/vision/crossword/check-words.ts';
import { dictionaryOf } from '../../support/dictionaries.ts';

/** One row of a board of three, where each tile is its guesses with their costs. */
async function middleOf(guesses, words) {
  const row = [{ C: 0.3 }, guesses, { T: 0.3 }].map((costs) => ({
    guesses: Object.entries(costs).map(([text, cost]) => ({ text, cost })),
    isPartial: false,
  }));
  return chooseTiles([...row, ...Array(6)], 3, await dictionaryOf(words))[1];
}

test('the only likely letter that spells a word is taken', async () => {
  expect(await middleOf({ Q: 0.5, O: 0.6 }, 'COT')).toEqual({ text: 'O' });
});

test('two that spell words stay in doubt', async () => {
  expect(await middleOf({ U: 0.5, O: 0.6 }, 'COT CUT')).toEqual({ text: 'U', choices: ['U', 'O'] });
});

test('a letter that seemed sure is doubted, but kept, if only another spells a word', async () => {
  expect(await middleOf({ Q: 0.3, O: 0.7 }, 'COT')).toEqual({ text: 'Q', choices: ['Q', 'O'] });
});

test('a clear letter stands, even in no word', async () => {
  expect(await middleOf({ X: 0.3, O: 2 }, 'COT')).toEqual({ text: 'X' });
});
