// Each kind of puzzle at its usual size and at ten times that, or at its largest, and with ten times the words.
import { readFileSync } from 'node:fs';
import { describe, test } from 'vitest';
import { median, medianOf, millisecondsFor, report } from './figures.ts';
import {
  crosswordTurns,
  diceBoards,
  english,
  largeDiceBoards,
  library,
  shuffledList,
  strandsPuzzles,
  wordSearchOf,
} from './inputs.ts';

const { Commonness, compileDictionary, findPlays, solve, solveStrands, solveWordSearch, Themes } = library;
const commonness = new Commonness(readFileSync('dist/extension/commonness/en.txt', 'utf8'));
const themes = new Themes(readFileSync('dist/extension/themes/en.txt', 'utf8'));
const tenfold = (await compileDictionary([{ words: shuffledList(10) }], { tiles: 'en' })).dictionary;

/** The mean over the puzzles, in the median of some rounds. */
async function reportMean(what, puzzles, solveOne) {
  const time = await medianOf(21, () => millisecondsFor(() => puzzles.forEach(solveOne)));
  report(what, time / puzzles.length, 'ms');
}

describe.each([
  ['English', english],
  ['Ten times the words', tenfold],
])('%s', (name, dictionary) => {
  test('paths', async () => {
    for (const boards of [diceBoards(4, 1000), largeDiceBoards(13, 20)]) {
      const side = boards[0].length;
      await reportMean(`${name}: paths, ${side}×${side}`, boards, (rows) =>
        solve(dictionary, rows.join('\n'), { rules: 'boggle' }),
      );
    }
  });

  test.each([
    [20, 20],
    [64, 200],
  ])('a word search of side %i', async (side, count) => {
    const { board, words } = wordSearchOf(side, count);
    for (const [given, options] of [
      [`a list of ${count}`, { words }],
      ['no list', { commonness }],
    ])
      await reportMean(`${name}: a word search, ${side}×${side}, with ${given}`, [options, options], () =>
        solveWordSearch(dictionary, board, options),
      );
  });

  test('Strands', async () => {
    const times = [];
    for (const { board, words, clue } of strandsPuzzles())
      times.push(
        await millisecondsFor(() => solveStrands(dictionary, board, { commonness, themes, clue, count: words.length })),
      );
    report(`${name}: Strands, over ${times.length} generated puzzles`, median(times), 'ms');
    report('The slowest', Math.max(...times), 'ms');
  });

  test.each([
    { game: 'scrabble', side: 15, turns: 12 },
    { game: 'super-scrabble', side: 21, turns: 28 },
  ])('plays in $game', async (size) => {
    const turns = [13, 17, 23, 29, 37].flatMap((step) => crosswordTurns(step, size));
    const withBlanks = turns
      .slice(0, 12)
      .map((turn) => ({ ...turn, rack: `${turn.rack.replaceAll('?', 'E').slice(2)}??` }));
    for (const [racks, positions] of [
      ['drawn racks', turns],
      ['two blanks', withBlanks],
    ]) {
      const play = ({ position, ...options }) =>
        findPlays(dictionary, position, { ...options, by: 'equity', limit: 50 });
      const mean = Math.round(positions.reduce((sum, turn) => sum + play(turn).count, 0) / positions.length);
      await reportMean(`${name}: the best 50 of ${mean} plays, ${size.game}, ${racks}`, positions, play);
    }
  });
});
