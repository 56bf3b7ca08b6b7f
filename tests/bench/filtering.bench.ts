import { expect, test } from 'vitest';
import { Browser } from '../support/browser.ts';
import { button, choice, solveTyped, wordList } from '../support/views.ts';
import { diceBoards } from './dice.ts';
import { median, report } from './figures.ts';

/** Runs in the popup: the time from an action until the count of words has changed. */
function timeFilter(element, text) {
  const start = performance.now();
  if (text === undefined) element.click();
  else Object.assign(element, { value: text }).dispatchEvent(new Event('input'));
  return new Promise((done) => {
    const observer = new MutationObserver(() => done(performance.now() - start));
    observer.observe(document.querySelector('.summary h2'), { subtree: true, childList: true, characterData: true });
  });
}

test('filtering a long list in the popup', async () => {
  const popup = await (await Browser.forTest()).popupOn();
  const boards = diceBoards(4, 20);
  const bands = [0, 5, 10, 15].map((first) => boards.slice(first, first + 5));
  const rows = bands.flatMap((band) => band[0].map((_, row) => band.map((board) => board[row]).join('')));
  await choice(popup, 'Rules').selectOption('free');
  await solveTyped(popup, rows.join('\n'));
  const total = Number(await wordList(popup).getByRole('option').first().getAttribute('aria-setsize'));
  expect(total).toBeGreaterThan(5000);
  await button(popup, 'Filters and options').click();

  const [byText, byCell] = [[], []];
  const field = popup.getByPlaceholder('Containing');
  for (const text of ['e', '', 'in', '', 's', '', 'ter', '']) byText.push(await field.evaluate(timeFilter, text));
  for (const cell of [16, 16, 50, 50, 112, 112, 200, 200])
    byCell.push(await popup.locator('.cell').nth(cell).evaluate(timeFilter));
  for (const [name, times] of Object.entries({ text: byText, cell: byCell })) {
    report(`Filtering ${total} words by ${name}, from the action to the new list`, median(times), 'ms');
    report('The slowest of them', Math.max(...times), 'ms');
  }
});

test('hints on the largest board', async () => {
  const browser = await Browser.forTest();
  const popup = await browser.popupOn();
  const boards = diceBoards(4, 64);
  const rows = Array.from({ length: 32 }, (_, row) =>
    boards
      .slice((row >> 2) * 8, (row >> 2) * 8 + 8)
      .map((board) => board[row % 4])
      .join(''),
  );
  await choice(popup, 'Rules').selectOption('free');
  await solveTyped(popup, rows.join('\n'));
  const total = await wordList(popup).getByRole('option').first().getAttribute('aria-setsize');
  const offscreen = await browser.offscreen();
  await offscreen.evaluate(() => {
    self.longest = 0;
    let last = performance.now();
    setInterval(() => {
      self.longest = Math.max(self.longest, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  await button(popup, 'Hints only').click();
  await popup.locator('[data-starts]').first().waitFor();
  report(
    `Hints for ${total} words on a 32×32: the offscreen document’s longest pause`,
    await offscreen.evaluate('longest'),
    'ms',
  );
});
