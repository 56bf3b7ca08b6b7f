import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { median, millisecondsFor, report } from './figures.ts';
import { diceBoards, largeDiceBoards, library } from './inputs.ts';

const require = createRequire(import.meta.url);
const { compileDictionary, solve } = library;
const SolveBoggle = require('solve-boggle');
const pfBoggle = require('pf-boggle/src/base-solve');

// solve-boggle takes no other list, so all are given its own.
const words = readFileSync(require.resolve('solve-boggle/english.txt'), 'utf8').trim().split(/\s+/);
const list = words.map((word) => word.toUpperCase()).filter((word) => /^[A-Z]{3,}$/.test(word));
const { dictionary } = await compileDictionary([{ words: list }], { tiles: 'en' });
await new Promise((loaded) => new SolveBoggle().solve(loaded));

const SOLVERS = {
  Dawgle: (rows) => solve(dictionary, rows.join('\n'), { rules: 'boggle' }).words,
  'solve-boggle': (rows) => new SolveBoggle(rows.join('')).solve().words,
  'pf-boggle': (rows) =>
    pfBoggle(
      [...rows.join('')].map((die) => die.replace('Q', 'QU')),
      list,
    ),
};

test.each([
  [4, 2000],
  [5, 600],
  [13, 40],
])('solving dice boards of side %i', async (side, count) => {
  const boards = (side > 5 ? largeDiceBoards : diceBoards)(side, count);
  // solve-boggle takes no board of more than six rows.
  const solvers = Object.entries(SOLVERS).filter(([name]) => side <= 6 || name !== 'solve-boggle');
  const spelt = (found) => new Set(found.map((each) => each.word ?? each).filter((word) => word.length >= 3));
  for (const rows of boards.slice(0, 50)) {
    for (const [, solver] of solvers) expect(spelt(solver(rows))).toEqual(spelt(SOLVERS.Dawgle(rows)));
  }

  // They take turns, since a shared machine's speed drifts.
  const times = Object.fromEntries(solvers.map(([name]) => [name, []]));
  for (let round = 0; round < 15; round++)
    for (const [name, solver] of solvers) times[name].push(await millisecondsFor(() => boards.forEach(solver)));
  for (const [name] of solvers) {
    report(`${side}×${side}, ${list.length} words: ${name}`, (1000 * median(times[name])) / count, 'µs a board');
    if (name !== 'Dawgle') report(`Dawgle’s speed beside ${name}`, median(times[name]) / median(times.Dawgle), 'times');
  }
});
