import browser, { type Runtime } from 'webextension-polyfill';
import { DawgleError, type Problem } from '../../shared/errors.ts';
import type { Recognition } from '../../shared/vision/recognise.ts';
import type { Reading } from './origin.ts';

export type TabReading =
  /** The chosen candidate's frame has `frameOrigin`, and `isFramed` says that it is not the tab's own. */
  | { outcome: 'found'; candidates: Reading[]; chosen: number; frameOrigin: string; isFramed: boolean }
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
  /** `board` is a candidate's, as it was read. The page keeps the choice, so that every view gets the same. */
  chooseBoard(tabId: number, board: string): Promise<void>;
  listsBeside(tabId: number, board: string): Promise<string[][]>;
  showPanel(tabId: number): Promise<void>;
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

/** True for the extension's own contexts. A content script has the web page's origin, and the service worker none. */
export function isFromExtension(sender: Pick<Runtime.MessageSender, 'url'> & { origin?: string } = {}): boolean {
  return (sender.origin ? `${sender.origin}/` : sender.url)?.startsWith(browser.runtime.getURL('')) ?? false;
}
