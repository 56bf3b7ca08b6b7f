import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { launch, serviceWorkerOf } from './browser.mjs';
import { ROOT } from './run.mjs';

const GAMES = ['word-search', 'strands', 'crossword'];

export const PROFILE = join(ROOT, '.profile');
export const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * Opens Chromium on the practice page. It is served over loopback, since extensions can't script files by default.
 * @param {Parameters<typeof launch>[0]} options
 */
export async function openPractice(options) {
  const server = createServer(({ url }, response) => {
    const page = GAMES.find((game) => url === `/${game}`) ?? 'paths';
    response.setHeader('content-type', 'text/html').end(readFileSync(join(ROOT, `scripts/practice/${page}.html`)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

  // Until the version changes, a kept profile would run the service worker of an earlier build.
  if (options?.profile) rmSync(join(options.profile, 'Default/Service Worker'), { recursive: true, force: true });
  const context = await launch({ ...options, args: ['--hide-crash-restore-bubble', ...(options?.args ?? [])] });
  const page = context.pages()[0] ?? (await context.newPage());
  await page.goto(`http://127.0.0.1:${port}/`);
  return { context, page, extensionId: new URL((await serviceWorkerOf(context)).url()).host };
}
