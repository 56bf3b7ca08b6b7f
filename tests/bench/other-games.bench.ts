import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { test } from 'vitest';
import { strandsOf, THEMES } from '../fixtures/strands.ts';
import { median, medianOf, millisecondsFor, report } from './figures.ts';

// Node's own loader, since the test runner's would rewrite the modules and slow them.
const { Commonness, loadDictionary, solveStrands, solveWordSearch, Themes } = createRequire(import.meta.url)(
  '../../dist/node/index.js',
);
const english = await loadDictionary(readFileSync('dist/extension/dictionaries/en.dawg'));
const commonness = new Commonness(readFileSync('dist/extension/commonness/en.txt', 'utf8'));
const themes = new Themes(readFileSync('dist/extension/themes/en.txt', 'utf8'));

test('a word search of 64×64', async () => {
  const random = xoroshiro128plus(1);
  const pick = (items) => items[uniformInt(random, 0, items.length - 1)];
  const long = [...english.words()].filter(({ length }) => length >= 6 && length <= 12);
  const words = Array.from({ length: 200 }, () => pick(long));
  // Three of the list's words on each row, and 8 that are missing. The filler has the letters of English words.
  const rows = Array.from({ length: 64 }, (_, row) => {
    const filler = (length) => Array.from({ length }, () => pick(pick(long))).join('');
    return (
      words
        .slice(3 * row, 3 * row + 3)
        .map((word) => word + filler(21 - word.length))
        .join('') + filler(1)
    );
  });
  for (const [name, options] of Object.entries({ 'a list of 200': { words }, 'the whole dictionary': { commonness } }))
    report(
      `64×64 with ${name}`,
      await medianOf(41, () => millisecondsFor(() => solveWordSearch(english, rows.join('\n'), options))),
      'ms',
    );
});

test('Strands', async () => {
  const puzzles = THEMES.flatMap(({ words, clue }) =>
    [1, 2, 3, 4, 5].map((seed) => ({ ...strandsOf(words, seed), words, clue })),
  );
  for (const known of [0, 1]) {
    const times = [];
    for (const { board, words, clue } of puzzles) {
      const options = { commonness, themes, clue, count: words.length, right: words.slice(1, 1 + known) };
      times.push(await millisecondsFor(() => solveStrands(english, board, options)));
    }
    report(
      known ? 'The same with one word marked as right' : 'Strands, over 20 generated puzzles',
      median(times),
      'ms',
    );
    report('The slowest', Math.max(...times), 'ms');
  }
});
