// Where the offscreen page runs: in Chrome's offscreen document, or in a frame of Firefox's background page.
import browser from 'webextension-polyfill';
import { IS_FIREFOX } from '../messaging/browsers.ts';

interface Host {
  exists(): Promise<boolean>;
  create(): Promise<void>;
}

const OFFSCREEN_PAGE = '/extension/offscreen/offscreen.html';

/** Well inside the 30 idle seconds after which Firefox suspends a background page. */
const KEEP_AWAKE_MS = 5000;

// The polyfill doesn't know `offscreen` or `getContexts`.
const offscreenDocument: Host = {
  exists: async () => (await chrome.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] })).length > 0,
  create: () =>
    chrome.offscreen.createDocument({
      url: OFFSCREEN_PAGE,
      reasons: ['WORKERS'],
      justification: 'Holds the dictionaries and searches boards in a worker.',
    }),
};

const frameOfBackgroundPage: Host = {
  exists: async () => frames.length > 0,
  async create() {
    // A suspension would take the frame along, with its ticks, results and compiles. Ports, sockets and busy workers
    // don't put it off, but a call from this page does. So the frame lasts as Chrome's document does, until the end.
    setInterval(() => browser.runtime.getPlatformInfo(), KEEP_AWAKE_MS);
    await new Promise((onload) =>
      document.body.append(Object.assign(document.createElement('iframe'), { src: OFFSCREEN_PAGE, onload })),
    );
  },
};

export const offscreenHost = IS_FIREFOX ? frameOfBackgroundPage : offscreenDocument;
