import { expect, test } from 'vitest';
import { BOARD, boardOfSize, SITES } from '../fixtures/boards.ts';
import { Browser } from '../support/browser.ts';
import { gridHtml, pageHtml, spaced } from '../support/pages.ts';
import { medianOf, report } from './figures.ts';

const comment = (n) =>
  `<article class="post"><div><img width="24" height="24" alt=""><a href="/u/${n}" title="Profile">Reader ${n}</a><span>${n % 60}</span></div><p>Some <b>words</b> and <i>a</i> link.</p><button><svg width="16" height="16"></svg></button></article>`;
const [, [, , squaredle, squaredleBoard]] = SITES;
const PAGES = [
  ['a game page', squaredle, squaredleBoard],
  ['a 32×32 board', gridHtml(boardOfSize(32, 32)), boardOfSize(32, 32)],
  ['a page of 50,000 elements', gridHtml(BOARD) + Array.from({ length: 5000 }, (_, n) => comment(n)).join(''), BOARD],
];

test.each(PAGES)('reading %s', async (name, body, board) => {
  const browser = await Browser.forTest();
  // The first reading is the one that a player waits for, so each is made on a new page by a new script.
  const first = await medianOf(5, async () => {
    await browser.popupOn(pageHtml('<main></main>'));
    await browser.closePopup();
    await browser.page.locator('main').evaluate((main, html) => {
      main.innerHTML = html;
      return new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done)));
    }, body);
    const { candidates, time } = await browser.inContentScript(() => {
      const start = performance.now();
      return { ...dawgleContent.read(), time: performance.now() - start };
    });
    expect(candidates[0].read.board).toBe(spaced(board));
    return time;
  });
  report(`Reading ${name}`, first, 'ms');
});
