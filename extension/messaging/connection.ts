import browser from 'webextension-polyfill';
import { fail } from '../../shared/errors.ts';
import { askBackground } from './background-requests.ts';
import { wrapPort } from './comlink-port.ts';
import type { PortName } from './offscreen-api.ts';

export interface Connection<Api> {
  api: Api;
  close(): void;
}

/** Starts the offscreen document if it isn't running. */
export async function connectToOffscreen<Api>(
  name: PortName | Promise<PortName> = 'offscreen',
): Promise<Connection<Api>> {
  try {
    await askBackground('ensureOffscreen');
    const port = browser.runtime.connect({ name: await name });
    return { api: wrapPort<Api>(port), close: () => port.disconnect() };
  } catch {
    // The service worker died mid-request, or the extension was reloaded under a content script.
    return fail('disconnected', {});
  }
}
