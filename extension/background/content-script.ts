import browser from 'webextension-polyfill';
// The default `?script` loader would return before the script has run.
import contentScript from '../content/main.ts?iife';
import type { ContentApi } from '../messaging/content-api.ts';

export interface FrameResult<Value> {
  frameId: number;
  value: Value;
}

// Without `injectImmediately`, one slow advert's frame would hold up everything.
const AT_ONCE = { injectImmediately: true };

/** Reaches every frame that may be scripted. Rejects if the tab's page may not. */
export async function injectContentScript(tabId: number): Promise<void> {
  await browser.scripting.executeScript({ ...AT_ONCE, target: { tabId, allFrames: true }, files: [contentScript] });
}

/** Calls the content script in one frame, or in all that have it. */
export async function callFrames<Method extends keyof ContentApi>(
  { tabId, frameId }: { tabId: number; frameId?: number },
  method: Method,
  ...args: Parameters<ContentApi[Method]>
): Promise<FrameResult<Awaited<ReturnType<ContentApi[Method]>>>[]> {
  const target = frameId === undefined ? { tabId, allFrames: true } : { tabId, frameIds: [frameId] };
  const results = await browser.scripting.executeScript({
    ...AT_ONCE,
    target,
    func: callContentApi,
    args: [method, args],
  });
  // A frame where the call threw gives null.
  return results.flatMap(({ frameId, result }) =>
    result == null ? [] : { frameId, value: result as Awaited<ReturnType<ContentApi[Method]>> },
  );
}

/** Runs in the frame, so it can use nothing from this module. */
function callContentApi(method: keyof ContentApi, args: unknown[]): unknown {
  return globalThis.dawgleContent && Reflect.apply(globalThis.dawgleContent[method], undefined, args);
}
