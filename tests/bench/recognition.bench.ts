import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Browser } from '../support/browser.ts';
import { PLAIN_PAGE, spaced } from '../support/pages.ts';
import { addPainter, boardOf, imageOf, pictureOf, pictures } from '../support/pictures.ts';
import { compare, recogniserOn } from '../support/recogniser.ts';
import { medianOf, report } from './figures.ts';

const SEED = 1;

test.each([
  ['Upright boards', false, 200],
  ['Turned dice', true, 100],
])('recognising %s', async (name, areDice, numRuns) => {
  const page = await (await Browser.forTest()).openOptions();
  await addPainter(page);
  const recognise = await recogniserOn(page);
  const results = [];
  for (const picture of fc.sample(pictures({ areDice }), { numRuns, seed: SEED, unbiased: true })) {
    results.push(compare(boardOf(picture), await recognise(await imageOf(page, picture))));
  }
  const total = (count) => results.reduce((sum, result) => sum + count(result), 0);
  const [cells, wrong] = [total((each) => each.cells), total((each) => each.wrong.length)];
  report(`${name}: right, of ${cells} cells`, 100 - (100 * wrong) / cells, '%');
  report(
    `${name}: wholly right, of ${numRuns} boards`,
    (100 * total((each) => +(each.wrong.length === 0))) / numRuns,
    '%',
  );
  report(
    `${name}: not found, or found in another shape`,
    total((each) => +(each.wrong.length === each.cells)),
    'boards',
  );
  report(
    `${name}: marked uncertain, of ${wrong} wrong cells`,
    total((each) => each.wrongAndMarked.length),
    'cells',
  );
  report(`${name}: marked uncertain, of all cells`, (100 * total((each) => each.marked.length)) / cells, '%');
});

test('from the button to the words', async () => {
  const browser = await Browser.forTest();
  const board = spaced('RATSE/EINOB/TLDEG/SAMPH/CURVY');
  const time = await medianOf(5, async () => {
    await addPainter(await browser.visit(PLAIN_PAGE), ['lato-700']);
    await browser.page.evaluate((picture) => document.body.replaceChildren(paint(picture)), pictureOf(board));
    const popup = await browser.openPopup();
    await popup.getByRole('button', { name: 'Reset' }).click();
    await popup.getByRole('listbox').waitFor({ state: 'detached' });
    const milliseconds = await popup.getByRole('button', { name: 'Read from screenshot' }).evaluate((button) => {
      const start = performance.now();
      button.click();
      return new Promise((done) => {
        const check = () => document.querySelector('[role=listbox]') && done(performance.now() - start);
        new MutationObserver(check).observe(document.body, { subtree: true, childList: true });
      });
    });
    expect(await popup.locator('#board').inputValue()).toBe(board);
    return milliseconds;
  });
  report('A 5×5 canvas, from “Read from screenshot” to words', time, 'ms');
});
