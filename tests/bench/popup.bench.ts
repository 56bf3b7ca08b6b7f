import { expect, test } from 'vitest';
import { POSITION } from '../fixtures/crosswords.ts';
import { Browser } from '../support/browser.ts';
import { button, choice, solveTyped, typeBoard, wordList } from '../support/views.ts';
import { median, report } from './figures.ts';
import { largeDiceBoards, strandsPuzzles, wordSearchOf } from './inputs.ts';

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
  const [rows] = largeDiceBoards(18, 1);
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
  const [rows] = largeDiceBoards(32, 1);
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
  await button(popup, 'Filters and options').click();
  await button(popup, 'Show where words start').click();
  await popup.locator('[data-starts]').first().waitFor();
  report(
    `Hints for ${total} words on a 32×32: the offscreen document’s longest pause`,
    await offscreen.evaluate('longest'),
    'ms',
  );
});

/** Runs in the popup: the time from new text in a field, which is then submitted, to a painted list that shows `sign`. */
async function timeTyping(field, { text, sign }) {
  const [start, before] = [performance.now(), document.querySelector('.word-side').textContent];
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  if (field.id === 'board') document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ctrlKey: true }));
  const isShown = () =>
    document.querySelector('.word') &&
    document.querySelector('.word-side').textContent !== before &&
    document.querySelector('.word-side').textContent.includes(sign);
  while (!isShown()) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

async function reportTyping(what, field, entries) {
  const times = [];
  for (const entry of entries) times.push(await field.evaluate(timeTyping, entry));
  report(what, median(times), 'ms');
  report(`The slowest of ${times.length}`, Math.max(...times), 'ms');
}

async function popupFor(kind) {
  const popup = await (await Browser.forTest()).popupOn();
  await choice(popup, 'Kind of puzzle').selectOption(kind);
  return popup;
}

test('a rack with two blanks', async () => {
  const popup = await popupFor('crossword');
  await popup.locator('.rack').waitFor();
  await typeBoard(popup, `${POSITION} AB/`);
  await wordList(popup).waitFor();
  const racks = ['AEIRS??', 'DENOT??', 'AGILN??', 'ACERT??', 'EILST??', 'BORUW??', 'AENPS??'];
  const entries = racks.map((text) => ({ text, sign: 'plays' }));
  await reportTyping('From typing a rack with two blanks to its plays', popup.locator('.rack > input'), entries);
});

test('Strands', async () => {
  const popup = await popupFor('strands');
  await popup.getByLabel('Clue').waitFor();
  // No theme comes twice running, so a word of the new one shows that the list is new.
  const puzzles = strandsPuzzles();
  const entries = [0, 5, 10, 15, 1, 6, 11].map((index) => ({
    text: puzzles[index].board,
    sign: puzzles[index].words[1],
  }));
  await reportTyping('From typing a Strands board to its solution', popup.locator('#board'), entries);
});

test('the largest word search', async () => {
  const popup = await popupFor('word-search');
  const { board, words } = wordSearchOf(64, 200);
  const list = popup.getByRole('textbox', { name: 'Words to find', includeHidden: true });
  await list.fill(words[0]);
  await solveTyped(popup, board);
  await wordList(popup).waitFor();
  const entries = [192, 191, 190, 189, 188, 187, 186].map((count) => ({
    text: words.slice(0, count).join('\n'),
    sign: `${count} words`,
  }));
  await reportTyping('From typing a list of 190 to its words, drawn on a 64×64', list, entries);
});
