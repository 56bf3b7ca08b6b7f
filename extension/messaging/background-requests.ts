import browser, { type Runtime } from 'webextension-polyfill';
import { DawgleError, type Problem } from '../../shared/errors.ts';
import type { Recognition } from '../../shared/vision/recognise.ts';
import type { Reading } from './session.ts';

export type TabReading =
  /** `origin` is that of the frame with the board, and `isFramed` says that this is not the tab's own. */
  | { outcome: 'found'; reading: Reading; origin: string; isFramed: boolean }
  /** `closedOrigin` is that of a large frame which may hold the game, and which needs a permission to read. */
  | { outcome: 'none'; closedOrigin?: string }
  | { outcome: 'unscriptable' };

export interface Capture {
  /** A PNG of the tab's viewport, as a data URL. */
  url: string;
  /** Whether the page panel had to be closed for it. */
  hadPanel: boolean;
}

/** Everything that can be asked of the service worker. */
export interface BackgroundApi {
  ensureOffscreen(): Promise<void>;
  readTab(tabId: number): Promise<TabReading>;
  /** `board` is the candidate to show, as it was read. */
  showPanel(tabId: number, board?: string): Promise<void>;
  pickBoard(tabId: number): Promise<void>;
  captureTab(tabId: number): Promise<Capture>;
  /** Gives the page the board that was found in its capture. Null if the page refuses scripts. */
  pinBoard(tabId: number, recognition: Recognition): Promise<Reading | null>;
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

/** True for the popup and the options page. A content script's sender has the web page's origin. */
export function isExtensionPage(sender: Runtime.MessageSender | undefined): boolean {
  return `${(sender as chrome.runtime.MessageSender | undefined)?.origin}/` === browser.runtime.getURL('');
}
