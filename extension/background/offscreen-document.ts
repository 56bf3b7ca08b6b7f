// The polyfill doesn't know `offscreen` or `getContexts`, so this file calls Chrome directly.
import { Settings } from '../offscreen/storage/settings.ts';

const OFFSCREEN_PAGE = 'extension/offscreen/offscreen.html';

/** Concurrent `createDocument` calls throw, so they share one. */
let ensuring: Promise<void> | undefined;

export function ensureOffscreen(): Promise<void> {
  ensuring ??= createIfMissing().finally(() => {
    ensuring = undefined;
  });
  return ensuring;
}

/** With the daemon on, dictionaries have to follow it from the start. The setting is only read here. */
export async function ensureOffscreenForDaemon(): Promise<void> {
  if ((await Settings.load()).values.daemon.isOn) await ensureOffscreen();
}

async function createIfMissing(): Promise<void> {
  const existing = await chrome.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] });
  if (existing.length > 0) return;
  await chrome.offscreen.createDocument({
    url: OFFSCREEN_PAGE,
    reasons: ['WORKERS'],
    justification: 'Holds the dictionaries and searches boards in a worker.',
  });
}
