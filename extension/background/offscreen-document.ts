// The polyfill doesn't know `offscreen` or `getContexts`, so this file calls Chrome directly.

import browser from 'webextension-polyfill';
import { wrapPort } from '../messaging/comlink-port.ts';
import type { FullApi, PortName } from '../messaging/offscreen-api.ts';
import { isDaemonOn } from '../offscreen/storage/read-only.ts';

const OFFSCREEN_PAGE = 'extension/offscreen/offscreen.html';

/** Concurrent `createDocument` calls throw, so they share one. */
let ensuring: Promise<void> | undefined;

export function ensureOffscreen(): Promise<void> {
  ensuring ??= createIfMissing().finally(() => {
    ensuring = undefined;
  });
  return ensuring;
}

/** With the daemon on, dictionaries have to follow it from the start. */
export async function ensureOffscreenForDaemon(): Promise<void> {
  if (await isDaemonOn()) await ensureOffscreen();
}

/** What was done in incognito windows goes with the last of them. The offscreen document can't see windows itself. */
export async function forgetIncognitoIfClosed(): Promise<void> {
  if (!(await exists()) || (await browser.windows.getAll()).some(({ incognito }) => incognito)) return;
  await withOffscreen((api) => api.forgetIncognito());
}

export async function withOffscreen<Result>(use: (api: FullApi) => Promise<Result>): Promise<Result> {
  await ensureOffscreen();
  const port = browser.runtime.connect({ name: 'offscreen' satisfies PortName });
  return use(wrapPort<FullApi>(port)).finally(() => port.disconnect());
}

async function exists(): Promise<boolean> {
  return (await chrome.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] })).length > 0;
}

async function createIfMissing(): Promise<void> {
  if (await exists()) return;
  await chrome.offscreen.createDocument({
    url: OFFSCREEN_PAGE,
    reasons: ['WORKERS'],
    justification: 'Holds the dictionaries and searches boards in a worker.',
  });
}
