import browser, { type Scripting } from 'webextension-polyfill';
import { reasonOf } from '../../shared/errors.ts';
// The default `?script` loader would return before the script has run.
import contentScript from '../content/main.ts?iife';
import type { ContentApi, PracticeCall, RelayedCall, RelayedMethod } from '../messaging/content-api.ts';

export interface FrameResult<Value> {
  frameId: number;
  value: Value;
}

// Without `injectImmediately`, one slow advert's frame would hold up everything.
const AT_ONCE = { injectImmediately: true };

/** A shortcut's grant of `activeTab` can reach the page's process after our request, which then fails with this. */
const NOT_GRANTED_YET = /Cannot access contents of the page/;
const RETRIES_AFTER_MS = [10, 20, 40, 80, 160, 320];

/** Reaches every frame that may be scripted. Rejects if the tab's page may not. */
export async function injectContentScript(tabId: number, [delay, ...later] = RETRIES_AFTER_MS): Promise<void> {
  try {
    await browser.scripting.executeScript({ ...AT_ONCE, target: { tabId, allFrames: true }, files: [contentScript] });
  } catch (error) {
    if (await callPracticePage(tabId, 'isAlive')) return;
    if (delay === undefined || !NOT_GRANTED_YET.test(reasonOf(error))) throw error;
    await new Promise((retry) => setTimeout(retry, delay));
    await injectContentScript(tabId, later);
  }
}

/** Calls the content script in one frame, or in all that have it. */
export async function callFrames<Method extends keyof ContentApi>(
  { tabId, frameId }: { tabId: number; frameId?: number },
  method: Method,
  ...args: Parameters<ContentApi[Method]>
): Promise<FrameResult<Awaited<ReturnType<ContentApi[Method]>>>[]> {
  const target = frameId === undefined ? { tabId, allFrames: true } : { tabId, frameIds: [frameId] };
  const results = await browser.scripting
    .executeScript({ ...AT_ONCE, target, func: callContentApi, args: [method, args] })
    .catch(async (refusal: unknown) => {
      const answer = await callPracticePage(tabId, method, args);
      if (!answer) throw refusal;
      return [answer];
    });
  // A frame where the call threw gives null.
  return results.flatMap(({ frameId, result }) =>
    result == null ? [] : { frameId, value: result as Awaited<ReturnType<ContentApi[Method]>> },
  );
}

/** Calls in order, in one frame or in all. Returns whether a content script was there to hear it. */
export function relay<Method extends RelayedMethod>(
  { tabId, frameId }: { tabId: number; frameId?: number },
  method: Method,
  ...args: Parameters<ContentApi[Method]>
): Promise<boolean> {
  const send = () => browser.tabs.sendMessage<RelayedCall, boolean>(tabId, { relayed: method, args }, { frameId });
  return navigator.locks.request(`relay ${tabId}`, send).then(Boolean, () => false);
}

/** The one page that refuses scripts and has the content script all the same. Any other gives no answer. */
function callPracticePage(
  tabId: number,
  method: keyof ContentApi,
  args: unknown[] = [],
): Promise<Scripting.InjectionResult | undefined> {
  return browser.tabs
    .sendMessage<PracticeCall, Scripting.InjectionResult | undefined>(tabId, { practice: method, args })
    .catch(() => undefined);
}

/** Runs in the frame, so it can use nothing from this module. */
function callContentApi(method: keyof ContentApi, args: unknown[]): unknown {
  return globalThis.dawgleContent && Reflect.apply(globalThis.dawgleContent[method], undefined, args);
}
