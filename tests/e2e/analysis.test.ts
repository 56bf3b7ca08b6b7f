import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHONE } from '../../scripts/lib/scenes.mjs';
import { ERROR_MESSAGES } from '../../shared/error-messages.ts';
import { parseGcg } from '../../shared/puzzles/crossword/gcg.ts';
import { crosswordPage, EMPTY_CGP, ENDGAME, POSITION } from '../fixtures/crosswords.ts';
import { Browser } from '../support/browser.ts';
import { BY_KEYS, BY_TOUCH } from '../support/hands.ts';
import { button, wordList } from '../support/views.ts';

const GAME = 'tests/fixtures/game.gcg';
const browser = await Browser.forFile();
const rowsOf = (view) => wordList(view).locator('.played').allInnerTexts();
const rolloutsIn = async (view) => Number((await view.locator('.analysis b').innerText()).replace(/\D/g, ''));

function offer(view, text, name?) {
  return view.evaluate(
    ([text, name]) => {
      const dataTransfer = new DataTransfer();
      if (name) dataTransfer.items.add(new File([text], name));
      else dataTransfer.setData('text/plain', text);
      document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
    },
    [text, name],
  );
}

test('a simulation goes on while the popup is closed, and can be stopped', async () => {
  let popup = await browser.popupOn(crosswordPage({ rack: 'RATING?' }));
  await button(popup, 'Win %').dblclick();
  await expect.poll(() => rolloutsIn(popup)).toBeGreaterThan(0);
  const before = await rolloutsIn(popup);
  await popup.close();
  popup = await browser.openPopup();
  await expect.poll(() => rolloutsIn(popup)).toBeGreaterThan(before);
  await popup.getByText(/They reply with \d+ on average/).waitFor();
  await popup.getByRole('textbox', { name: 'They' }).pressSequentially('400');
  await button(popup, 'Stop').click();
  await button(popup, 'Start again').click();
  await expect.poll(() => popup.locator('[role=option] .chance').first().innerText()).toMatch(/^[0-4](\.\d)?%$/);
});

test('on more cores a simulation has helpers, which end with it, and a crash of one is reported', async () => {
  const own = await Browser.forTest();
  const popup = await own.popupOn(crosswordPage({ rack: 'RATING?' }));
  const offscreen = await own.offscreen();
  await offscreen.evaluate(() => void Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  const helpers = () => offscreen.workers().filter((worker) => worker.url().includes('analysis-helper'));
  await button(popup, 'Win %').click();
  await expect.poll(() => rolloutsIn(popup)).toBeGreaterThan(0);
  await button(popup, 'Stop').click();
  await expect.poll(helpers).toHaveLength(0);

  await button(popup, 'Start again').click();
  await expect.poll(helpers).toHaveLength(2);
  await helpers()[0].evaluate(() => void setTimeout(() => reportError(new Error('crash'))));
  await popup.locator('.analysis').getByText(ERROR_MESSAGES.disconnected).waitFor();
  await expect.poll(helpers).toHaveLength(0);
});

test('the rows keep their places under the pointer, and are in order once it leaves', async () => {
  const tab = await browser.openInTab();
  await offer(tab, `${POSITION} AEEQRST/ 8/30 0`);
  await wordList(tab).waitFor();
  const byEquity = await rowsOf(tab);
  await wordList(tab).hover();
  await button(tab, 'Win %').evaluate((chip) => chip.click());
  await expect.poll(() => rolloutsIn(tab)).toBeGreaterThan(3000);
  await button(tab, 'Stop').evaluate((stop) => stop.click());
  await tab.locator('.analysis[aria-busy=false]').waitFor();
  const chances = async () => (await tab.locator('[role=option] .chance').allInnerTexts()).map(parseFloat);
  const inOrder = (await chances()).sort((a, b) => b - a);
  expect((await rowsOf(tab)).slice(0, 12)).toEqual(byEquity.slice(0, 12));
  expect(await chances()).not.toEqual(inOrder);
  await tab.mouse.move(0, 0);
  await expect.poll(chances).toEqual(inOrder);
  await tab.close();
});

test('an endgame is solved by itself, and its line is stepped through on the board', async () => {
  const popup = await browser.popupOn();
  await offer(popup, ENDGAME);
  await popup.getByText('Endgame solved.').waitFor();
  await button(popup, 'Next move').click();
  await popup.getByText(/They: \w+ ALE for 11/).waitFor();
  expect(await popup.locator('[data-tile=new]').allInnerTexts()).toEqual(['A', 'L', 'E']);
  expect(await popup.locator('[data-tile=faint]').count()).toBe(6);
});

test('an offensive word is masked in an endgame’s line, as it is in the list', async () => {
  const popup = await browser.popupOn();
  await offer(popup, ENDGAME.replace('TAHASRA/EAL', 'HST/AAAAELR'));
  await popup.getByText(/You: \w+ S\*\*\* for/).waitFor();
  await button(popup, 'Filters and options').click();
  await button(popup, 'Mask offensive').click();
  await popup.getByText(/You: \w+ SH.T for/).waitFor();
  await button(popup, 'Mask offensive').click();
});

test('a record that is dropped on the popup is reviewed in a tab, and is saved with its notes', async () => {
  const popup = await browser.popupOn();
  const opened = popup.context().waitForEvent('page');
  await offer(popup, readFileSync(GAME, 'utf8'), 'club.gcg');
  const tab = await opened;
  await tab.getByRole('heading', { name: 'Turn 1: North' }).waitFor();
  for (let presses = 0; presses < 3; presses++) await tab.keyboard.press('ArrowRight');
  await tab.getByText('<b>Notes</b> stay text.').waitFor();
  await tab.reload();
  await tab.getByRole('heading', { name: 'Turn 4: South' }).waitFor();
  const { width } = await tab.getByRole('slider').boundingBox();
  await tab.getByRole('slider').click({ position: { x: (7 * width) / 20, y: 20 } });
  await tab.locator('.verdict', { hasText: 'mistake' }).waitFor();
  expect(await tab.locator('[data-tile=new]').allInnerTexts()).toEqual([...'BAIL']);
  await button(tab, 'Stop').click();
  await button(tab, 'Continue').waitFor();
  const [download] = await Promise.all([tab.waitForEvent('download'), button(tab, 'Save as GCG').click()]);
  const { events } = parseGcg(readFileSync(await download.path(), 'utf8'));
  expect([download.suggestedFilename(), events[6].notes[0]]).toEqual([
    'club-reviewed.gcg',
    expect.stringContaining('mistake'),
  ]);
  await button(tab, 'All plays of this turn').click();
  await wordList(tab).waitFor();
  await button(tab, 'Review the game').click();
  await button(tab, 'Continue').waitFor();
  await tab.close();
});

test.each([
  ['keys', BY_KEYS, {}, 'fr'],
  ['touch', BY_TOUCH, { phone: PHONE }, 'de'],
])('a mistake can be tried again and played on from by %s alone', async (name, hand, options, language) => {
  const own = await Browser.forTest(options);
  const texts = JSON.parse(readFileSync(`extension/app/locales/${language}/analysis.json`, 'utf8'));
  await own.speak(language);
  const tab = await own.openInTab();
  const press = (key) => hand.press(button(tab, texts[key]).first());
  await offer(tab, '>a: AEINRS? 8G AS +4 4\n>b: DGOOOPT - +0 0');
  await tab.locator('.verdict .sign').waitFor();
  await hand.press(tab.getByRole('tab').last());
  await press('practiseMistakes');
  await tab.locator('[data-laying]').waitFor();
  expect(await tab.locator('.comparison, [data-tile]').count()).toBe(0);
  if (name === 'keys') await hand.enter(tab.locator('.square').nth(112)).then(() => tab.keyboard.type('retains'));
  else {
    for (const [step, slot] of [4, 1, 6, 0, 2, 3, 5].entries()) {
      await tab.locator('.rack .tile').nth(slot).tap();
      await tab
        .locator('.square')
        .nth(112 + step)
        .tap();
      if (slot === 6) await tab.locator('.letters').getByRole('button', { name: 'T', exact: true }).tap();
    }
  }
  await press('compareMove');
  await tab.locator('.comparison [aria-pressed=true]', { hasText: /8H REtAINS.*64/ }).waitFor();
  await press('goOn');
  await expect.poll(() => tab.getByRole('textbox', { name: texts.ownScore, exact: true }).inputValue()).toBe('64');
  expect(await tab.locator('[data-tile=old]').count()).toBe(7);
});

test('a game that is followed with Play can be reviewed', async () => {
  const tab = await browser.openInTab();
  await offer(tab, `${EMPTY_CGP} RATINGS/`);
  await button(tab, 'Play').click();
  await button(tab, 'Review the game').click();
  await tab.getByRole('heading', { name: 'Turn 1: You' }).waitFor();
  await tab.getByText('Review finished.').waitFor();
  await tab.close();
});
