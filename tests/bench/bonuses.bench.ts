import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { median, medianOf, millisecondsFor, report } from './figures.ts';
import { diceBoards, english, library } from './inputs.ts';

const { Commonness, solve } = library;

/** The bonuses fall on other cells of each board. */
function withBonuses(rows, bonuses, shift) {
  const cells = [...rows.join('')];
  for (const [place, bonus] of bonuses.entries()) cells[(shift + place * 7) % cells.length] += `:${bonus}`;
  return rows.map((_, row) => cells.slice(row * rows.length, (row + 1) * rows.length).join(' ')).join('\n');
}

test('a 4×4 with bonuses', async () => {
  const boards = diceBoards(4, 3000);
  const plain = boards.map((rows) => rows.join('\n'));
  const marked = boards.map((rows, index) => withBonuses(rows, ['2L', '3L', '2L', '2W', '2W', '3W'], index));
  const time = (texts, rules) =>
    millisecondsFor(() => texts.map((text) => solve(english, text, { rules }).words.length));
  report(
    '4×4 under word-blitz with six bonuses, beside a plain solve',
    await medianOf(7, async () => (await time(marked, 'word-blitz')) / (await time(plain, 'free'))),
    'times as long',
  );
});

test.each([2, 3])('the best 50 on a 5×5 with %i swaps', async (swaps) => {
  const times = [];
  for (const [index, rows] of diceBoards(5, 20).entries()) {
    times.push(
      await millisecondsFor(() =>
        solve(english, withBonuses(rows, ['3L', '2W'], index), { rules: 'spellcast', swaps, top: 50 }),
      ),
    );
  }
  report(`The best 50 on a 5×5 with ${swaps} swaps`, median(times), 'ms');
  report('The slowest of 20 boards', Math.max(...times), 'ms');
});

test('commonness', async () => {
  const { words } = solve(english, 'RATS\nEINO\nTLDE\nSAMP');
  const load = () => new Commonness(readFileSync('dist/extension/commonness/en.txt', 'utf8'));
  const rate = (commonness) => words.map(({ word }) => commonness.of(word));
  report(
    `Loading the English commonness and rating ${words.length} words`,
    await medianOf(9, () => millisecondsFor(() => rate(load()))),
    'ms',
  );
});
