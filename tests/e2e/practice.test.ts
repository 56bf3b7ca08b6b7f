import { expect, test } from 'vitest';
import { BOARD } from '../fixtures/boards.ts';
import { Browser } from '../support/browser.ts';
import { gamePage } from '../support/pages.ts';
import { boardIn, button, choice, panelIn, selectedWord, wordList, wordOption } from '../support/views.ts';

const offerIn = (popup) => popup.locator('.notice', { hasText: 'New here?' });

test('a newcomer on a page with no game is led to the practice page, which is read like any other', async () => {
  const browser = await Browser.forTest();
  const offer = offerIn(await browser.popupOn());
  const isPractice = (page) => page.url().includes('practice.html');
  await button(offer, 'Open the practice page').evaluate((element) => element.click());
  await expect.poll(() => browser.context.pages().filter(isPractice)).toHaveLength(1);
  browser.page = browser.context.pages().find(isPractice);
  await browser.page.locator('#board').waitFor();

  const popup = await browser.openPopup();
  await wordList(popup).waitFor();
  expect(await boardIn(popup)).toBe('D A W G\nO L E R\nT I N S\nP E A M');
  expect(await offerIn(popup).count()).toBe(0);
});

test('someone who has had a board finds it only in the menu, even beside an empty one', async () => {
  const browser = await Browser.forTest();
  await wordList(await browser.popupOn(gamePage(BOARD))).waitFor();
  const popup = await browser.popupOn();
  await choice(popup, 'Kind of puzzle').selectOption('crossword');
  await popup.getByRole('textbox', { name: 'Rack' }).waitFor();
  expect(await offerIn(popup).count()).toBe(0);
  await button(popup, 'More').click();
  await button(popup, 'Open the practice page').waitFor();
});

test('its panel takes shortcuts, follows a new board, and leaves the popup its own session', async () => {
  const browser = await Browser.forTest();
  const page = await browser.practise('paths');
  const panel = await browser.openPanel();
  const first = await selectedWord(panel);
  await browser.pressShortcut('next-word');
  await expect.poll(() => selectedWord(panel)).not.toBe(first);

  const popup = await browser.openPopup();
  await wordList(popup).waitFor();
  expect(await selectedWord(popup)).toBe(first);
  await browser.closePopup();

  await button(page, 'New board').click();
  await wordOption(panel, first).waitFor({ state: 'detached' });
  await browser.pressShortcut('toggle-panel');
  await panelIn(page).waitFor({ state: 'detached' });
});
