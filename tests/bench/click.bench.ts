import { expect, test } from 'vitest';
import { browserSession } from '../../scripts/lib/browser.mjs';
import { BOARD } from '../fixtures/boards.ts';
import { Browser } from '../support/browser.ts';
import { folderWith } from '../support/command-line.ts';
import { gamePage } from '../support/pages.ts';
import { median, report } from './figures.ts';

const ROUNDS = 15;

/** The least that any extension of this shape has to do: open a popup, and hear from a new offscreen document. */
const EMPTY_EXTENSION = {
  'manifest.json': JSON.stringify({
    manifest_version: 3,
    name: 'Empty',
    version: '1',
    action: { default_popup: 'popup.html' },
    background: { service_worker: 'worker.js' },
    permissions: ['offscreen'],
  }),
  'worker.js': `chrome.runtime.onMessage.addListener((message, sender, reply) => {
    chrome.offscreen.createDocument({ url: 'offscreen.html', reasons: ['WORKERS'], justification: 'None' }).then(reply);
    return true;
  });`,
  'offscreen.html': '<script src="offscreen.js"></script>',
  'offscreen.js': 'chrome.runtime.onConnect.addListener((port) => port.postMessage("answer"));',
  'popup.html': '<body><script src="popup.js"></script>',
  'popup.js': `chrome.runtime.sendMessage('start').then(() => chrome.runtime.connect().onMessage.addListener((text) => {
    document.body.innerHTML = '<p class="word">' + text;
  }));`,
};

/** Runs in every page before its own scripts. */
function noteFirstWord() {
  globalThis.firstWordAt = new Promise((done) => {
    const check = () => document.querySelector('.word') && requestAnimationFrame(() => done(Date.now()));
    new MutationObserver(check).observe(document, { subtree: true, childList: true });
  });
}

/** Cold: the page is new, and there is no offscreen document. */
async function timeColdClick(browser, serviceWorker) {
  const page = await browser.visit(gamePage(BOARD));
  if (serviceWorker === 'stopped') await browser.stopServiceWorker();
  await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
  const session = await browserSession(browser.context);
  const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const { targetId } = targetInfos.find((tab) => tab.url === page.url());
  const findPopup = () => browser.context.pages().find((each) => /^chrome-extension:.*popup/.test(each.url()));

  const start = Date.now();
  await session.send('Extensions.triggerAction', { id: browser.id, targetId });
  await expect.poll(findPopup).toBeDefined();
  const time = (await findPopup().evaluate('firstWordAt')) - start;
  await findPopup().close();
  await (await browser.offscreen()).close();
  await session.detach();
  return time;
}

test.each(['stopped', 'running'])(
  'from the toolbar to the words, with the service worker %s',
  async (serviceWorker) => {
    const browsers = [await Browser.forTest(), await Browser.forTest({ extension: folderWith(EMPTY_EXTENSION) })];
    const [ours, empty] = [[], []];
    for (const { context } of browsers) await context.addInitScript(noteFirstWord);
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await timeColdClick(browsers[0], serviceWorker));
      empty.push(await timeColdClick(browsers[1], serviceWorker));
    }
    report(`From a cold click to visible words, service worker ${serviceWorker}`, median(ours), 'ms');
    report('From a cold click to an answer, in an empty extension', median(empty), 'ms');
    report('Dawgle’s time beside the empty extension’s', median(ours) / median(empty), 'times');
  },
);
