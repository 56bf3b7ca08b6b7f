import { expect, test } from 'vitest';
import { Browser } from '../support/browser.ts';
import { gamePage } from '../support/pages.ts';
import { button, choice, wordOption } from '../support/views.ts';

const browser = await Browser.forFile();
const loadedDictionaries = async () =>
  (await browser.searchWorker()).evaluate(() => self.fetched.map((url) => url.replace(/.*\//, '')));

test("a page's language picks the dictionary, which alone is loaded, until the user chooses for the site", async () => {
  await browser.popupOn();
  await (await browser.searchWorker()).evaluate(() => {
    const realFetch = fetch;
    self.fetched = [];
    self.fetch = (url) => self.fetched.push(url) && realFetch(url);
  });
  let popup = await browser.popupOn(gamePage('OISE/PTUA/LMNR/CDEB', 'fr-CA'), { host: 'jeu.test' });
  await wordOption(popup, 'OISEAU').waitFor();
  await popup.locator('.summary').getByText('Français').waitFor();
  expect(await loadedDictionaries()).toEqual(['fr.dawg']);

  await choice(popup, 'Dictionary').selectOption('English');
  popup = await browser.popupOn(gamePage('HOUS/NDEL/PAWT/RIMB', 'fr'), { host: 'jeu.test' });
  await wordOption(popup, 'HOUSE').waitFor();
});

test("a board with another language's letters suggests its dictionary", async () => {
  const popup = await browser.popupOn(gamePage('NIÑ/TSO/RAE'));
  await button(popup, 'Try Español, which has these letters').click();
  await wordOption(popup, 'NIÑOS').waitFor();
});
