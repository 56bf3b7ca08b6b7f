import browser from 'webextension-polyfill';
import { DawgleError, type Problem } from '../../shared/errors.ts';
import type { Reading } from './session.ts';

export type TabReading = { outcome: 'found'; reading: Reading } | { outcome: 'none' } | { outcome: 'unscriptable' };

/** Everything that can be asked of the service worker. */
export interface BackgroundApi {
  ensureOffscreen(): Promise<void>;
  readTab(tabId: number): Promise<TabReading>;
}

export interface BackgroundRequest {
  method: keyof BackgroundApi;
  args: unknown[];
}

export type BackgroundReply = { value?: unknown } | { problem: Problem };

export async function askBackground<Method extends keyof BackgroundApi>(
  method: Method,
  ...args: Parameters<BackgroundApi[Method]>
): Promise<Awaited<ReturnType<BackgroundApi[Method]>>> {
  const reply = await browser.runtime.sendMessage<BackgroundRequest, BackgroundReply>({ method, args });
  if ('problem' in reply) throw new DawgleError(reply.problem);
  return reply.value as Awaited<ReturnType<BackgroundApi[Method]>>;
}
