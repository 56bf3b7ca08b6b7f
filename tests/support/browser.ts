import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, onTestFinished } from 'vitest';
import { browserSession, clickToolbar, launch, serviceWorkerOf } from '../../scripts/lib/browser.mjs';
import { PLAIN_PAGE } from './pages.ts';

/** The built extension in real Chromium, with a server for its pages. Every host name leads to that server. */
export class Browser {
  #pages = new Map();
  #server = createServer((request, response) => {
    const { html = '', headers } = this.#pages.get(request.url) ?? {};
    response.writeHead(html ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(html);
  });

  static async start(options = {}) {
    const browser = new Browser();
    await once(browser.#server.listen(0, '127.0.0.1'), 'listening');
    const hosts = `--host-resolver-rules=MAP * 127.0.0.1:${browser.#server.address().port}, EXCLUDE 127.0.0.1`;
    browser.context = await launch({ ...options, args: [hosts, '--no-proxy-server', ...(options.args ?? [])] });
    browser.context.setDefaultTimeout(20_000);
    browser.id = new URL((await serviceWorkerOf(browser.context)).url()).host;
    browser.page = browser.context.pages()[0] ?? (await browser.context.newPage());
    return browser;
  }

  /** A browser that closes when the test ends. */
  static async forTest(options) {
    const browser = await Browser.start(options);
    onTestFinished(() => browser.close());
    return browser;
  }

  /** A browser that the tests of one file share. */
  static async forFile(options) {
    const browser = await Browser.start(options);
    afterAll(() => browser.close());
    return browser;
  }

  async close() {
    await this.context.close();
    this.#server.close();
  }

  serve(html, { host = 'game.test', path = `/${this.#pages.size}`, headers } = {}) {
    this.#pages.set(path, { html, headers });
    return `http://${host}${path}`;
  }

  async visit(html, options) {
    await this.closePopup();
    await this.page.goto(this.serve(html, options));
    return this.page;
  }

  /** Clicks the toolbar button, and waits until the page has been read. */
  async openPopup() {
    await this.closePopup();
    this.popup = await clickToolbar(this.page, this.id);
    await this.popup.locator('.source[aria-busy=false]').waitFor();
    await this.popup.locator('#board').waitFor();
    return this.popup;
  }

  async popupOn(html = PLAIN_PAGE, options = {}) {
    await this.visit(html, options);
    return this.openPopup();
  }

  async closePopup() {
    await this.popup?.close();
    this.popup = undefined;
  }

  async offscreen() {
    const find = () => this.context.pages().find((page) => page.url().includes('offscreen') && !page.isClosed());
    await expect.poll(find).toBeDefined();
    return find();
  }

  async searchWorker() {
    const offscreen = await this.offscreen();
    const find = () => offscreen.workers().find((worker) => worker.url().includes('search-worker'));
    await expect.poll(find).toBeDefined();
    return find();
  }

  async closeOffscreen() {
    const closed = (await this.offscreen()).waitForEvent('close');
    await (await serviceWorkerOf(this.context)).evaluate(() => chrome.offscreen.closeDocument());
    await closed;
  }

  async stopServiceWorker() {
    const session = await browserSession(this.context);
    const running = async () =>
      (await session.send('Target.getTargets')).targetInfos.filter(({ type }) => type === 'service_worker');
    const inPage = await this.context.newCDPSession(this.page);
    await inPage.send('ServiceWorker.enable');
    await inPage.send('ServiceWorker.stopAllWorkers');
    await expect.poll(running).toEqual([]);
  }
}
