import browser from 'webextension-polyfill';
// The default `?script` loader would return before the script has run.
import contentScript from '../content/main.ts?iife';
import type { ContentApi } from '../messaging/content-api.ts';

export interface FrameResult<Value> {
  frameId: number;
  value: Value;
}

/** Calls the content script in every frame that may be scripted. Rejects if the tab's page may not. */
export async function callFrames<Method extends keyof ContentApi>(
  tabId: number,
  method: Method,
  ...args: Parameters<ContentApi[Method]>
): Promise<FrameResult<Awaited<ReturnType<ContentApi[Method]>>>[]> {
  // Without `injectImmediately`, one slow advert's frame would hold up the reading.
  const injection = { target: { tabId, allFrames: true }, injectImmediately: true };
  await browser.scripting.executeScript({ ...injection, files: [contentScript] });
  const results = await browser.scripting.executeScript({ ...injection, func: callContentApi, args: [method, args] });
  // A frame where the call threw gives null.
  return results.flatMap(({ frameId, result }) =>
    result == null ? [] : { frameId, value: result as Awaited<ReturnType<ContentApi[Method]>> },
  );
}

/** Runs in the frame, so it can use nothing from this module. */
function callContentApi(method: keyof ContentApi, args: unknown[]): unknown {
  return globalThis.dawgleContent && Reflect.apply(globalThis.dawgleContent[method], undefined, args);
}
