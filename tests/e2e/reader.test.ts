import { expect, test } from 'vitest';
import { BOARD, LESSONS, LOOK_ALIKES, OTHER, SITES } from '../fixtures/boards.ts';
import { Browser } from '../support/browser.ts';
import { gamePage, gridHtml, pageHtml, spaced } from '../support/pages.ts';
import { boardIn, button, choice, panelIn, wordList, wordOption } from '../support/views.ts';

const browser = await Browser.forFile();

test.each(LESSONS)('reads %s', async (_, body, board) => {
  const popup = await browser.popupOn(pageHtml(body));
  await popup.getByText('read from this page').waitFor();
  expect(await boardIn(popup)).toBe(spaced(board));
});

test.each(LOOK_ALIKES)('takes %s for no board', async (_, body) => {
  await (await browser.popupOn(pageHtml(body))).getByText('No board found').waitFor();
});

test.each(SITES)('reads the markup of %s%s', async (host, path, body, board, rules) => {
  const popup = await browser.popupOn(pageHtml(body), { url: `https://${host}${path}` });
  await popup.getByText('read from this page').waitFor();
  expect([await boardIn(popup), await choice(popup, 'Rules').inputValue()]).toEqual([spaced(board), rules]);
});

test.each([
  ['a finished Wordle', 'CRANE/MOIST/BULKY/FJORD/WALTZ/GIPSY'],
  ['a grid with no vowel', 'BKT/RSD/MNP'],
])('says that %s may not be a board', async (_, board) => {
  await (await browser.popupOn(gamePage(board))).getByText('may not be a game’s board').waitFor();
});

test('shows a board whose letters are not in the dictionary, and says so', async () => {
  const popup = await browser.popupOn(gamePage('ΑΣΤΡ/ΕΙΝΟ/ΤΛΔΕ/ΣΑΜΠ'));
  await popup.getByRole('alert').getByText('is not a letter of this dictionary').waitFor();
  expect(await popup.locator('.cell').count()).toBe(16);
});

test('lets the user switch between grids, and shows the chosen one on the page', async () => {
  const popup = await browser.popupOn(pageHtml(gridHtml(BOARD) + gridHtml(OTHER, undefined, 'style="zoom: 0.6"')));
  await button(popup, 'Other board (1 of 2)').click();
  await expect.poll(() => boardIn(popup)).toBe(spaced(OTHER));
  await browser.handOver('Show on page');
  await wordOption(panelIn(browser.page), 'HOUSE').waitFor();
  await button(panelIn(browser.page), 'Other board (2 of 2)').click();
  await wordOption(panelIn(browser.page), 'DATELINE').waitFor();
});

test.each([
  ['pointer', (page) => page.mouse.click(50, 50)],
  ['keyboard', (page) => page.keyboard.press('Tab').then(() => page.keyboard.press('Enter'))],
])('lets the user pick a board that it refused, by %s', async (_, pick) => {
  await browser.popupOn(gamePage('FAC/BED/DEA'));
  await browser.handOver('Pick the board');
  await browser.page.mouse.click(900, 600);
  await browser.page.getByText('There is no grid of letters there').waitFor();
  await pick(browser.page);
  await wordOption(panelIn(browser.page), 'FACED').waitFor();
  expect(await boardIn(await browser.openPopup())).toBe(spaced('FAC/BED/DEA'));
});

test('asks for the one origin of a framed game, and then reads it', async () => {
  const framed = pageHtml(
    `<iframe width="900" height="500" src="${browser.serve(gamePage(BOARD), { host: 'frame.test' })}"></iframe>`,
  );
  await browser.approveHost('frame.test');
  const popup = await browser.popupOn(framed, { host: 'portal.test' });
  await popup.getByText('a frame from frame.test').waitFor();
  await button(popup, 'Allow this frame').click();
  await wordOption(popup, 'DATELINE').waitFor();
  expect((await popup.evaluate(() => chrome.permissions.getAll())).origins).toEqual(['http://frame.test/*']);
  await browser.handOver('Show on page');
  await wordList(panelIn(browser.page.frameLocator('iframe'))).waitFor();
});
