import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'vitest';
import { POSITION } from '../fixtures/crosswords.ts';
import { Browser } from '../support/browser.ts';
import { choice, wordList } from '../support/views.ts';
import { median, medianOf, millisecondsFor, report } from './figures.ts';

// Node's own loader, since the test runner's would rewrite the modules and slow them.
const { findPlays, loadDictionary } = createRequire(import.meta.url)('../../dist/node/index.js');
const english = await loadDictionary(readFileSync('dist/extension/dictionaries/en.dawg'));
const TILES = english.tileSet.definition.tiles.flatMap(({ text, count }) => Array(count).fill(text));

/** The first twelve turns of a game for score. Any step that shares no factor with 100 goes through the whole bag. */
function turnsOf(step) {
  const bag = TILES.map((_, index) => TILES[(index * step) % TILES.length]);
  const board = Array(225).fill('.');
  return Array.from({ length: 12 }, (_, turn) => {
    const [position, rack] = [board.join('').match(/.{15}/g).join('/'), bag.slice(turn * 7, turn * 7 + 7).join('')];
    for (const { cell, letter } of findPlays(english, position, { rack, limit: 1 }).plays[0]?.tiles ?? [])
      board[cell] = letter;
    return { position, rack };
  });
}

test('counting all plays and listing the best 50', async () => {
  const turns = [13, 17, 23, 29, 37].flatMap(turnsOf);
  const countAll = (by) =>
    turns.reduce((sum, { position, rack }) => sum + findPlays(english, position, { rack, by, limit: 50 }).count, 0);
  report('Plays in a position', countAll('score') / turns.length, 'on average');
  for (const by of ['score', 'equity'])
    report(
      `The best 50 by ${by}`,
      (1000 * (await medianOf(31, () => millisecondsFor(() => countAll(by))))) / turns.length,
      'µs a position',
    );
});

test('two blanks in the popup', async () => {
  const popup = await (await Browser.forTest()).popupOn();
  await choice(popup, 'Kind of puzzle').selectOption('crossword');
  await popup.locator('summary').click();
  await popup.locator('#board').fill(`${POSITION} AB/`);
  await wordList(popup).waitFor();
  const times = [];
  for (const rack of ['AEIRS??', 'DENOT??', 'AGILN??', 'ACERT??', 'EILST??', 'BORUW??', 'AENPS??']) {
    const time = popup.locator('.rack').evaluate(async (field, text) => {
      const start = performance.now();
      field.value = text;
      field.dispatchEvent(new Event('input', { bubbles: true }));
      while (!document.body.textContent.includes(`Rack ${text}`)) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, rack);
    times.push(await time);
  }
  report('From typing a rack with two blanks to its plays', median(times), 'ms');
  report('The slowest of 7', Math.max(...times), 'ms');
});
