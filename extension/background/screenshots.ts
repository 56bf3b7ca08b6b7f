import browser from 'webextension-polyfill';
import { fail, reasonOf } from '../../shared/errors.ts';
import type { Recognition } from '../../shared/vision/recognise.ts';
import type { Capture } from '../messaging/background-requests.ts';
import type { Reading } from '../messaging/origin.ts';
import { callFrames, injectContentScript } from './content-script.ts';

/** A page that refuses scripts, such as a PDF, can still be captured and solved. */
const noFrames = () => [];

export async function captureTab(tabId: number): Promise<Capture> {
  // A path that is drawn over the tiles would be read as part of their letters.
  const panels = await callFrames({ tabId }, 'uncoverPage').catch(noFrames);
  try {
    const { windowId } = await browser.tabs.get(tabId);
    const url = await browser.tabs.captureVisibleTab(windowId, { format: 'png' });
    return { url, hadPanel: panels.some(({ value }) => value) };
  } catch (error) {
    return fail('captureFailed', { reason: reasonOf(error) });
  }
}

export async function pinBoard(tabId: number, recognition: Recognition): Promise<Reading | null> {
  const frames = await injectContentScript(tabId)
    .then(() => callFrames({ tabId, frameId: 0 }, 'pinBoard', recognition))
    .catch(noFrames);
  return frames.at(0)?.value.candidates[0] ?? null;
}
