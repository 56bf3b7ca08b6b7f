// Holds no state, since Chrome stops it whenever it is idle. It must not listen to `runtime.onConnect`: with a
// listener here, ports would not learn that the offscreen document has died.
import browser, { type Runtime } from 'webextension-polyfill';
import { problem, toProblem } from '../../shared/errors.ts';
import type { BackgroundApi, BackgroundReply, BackgroundRequest } from '../messaging/background-requests.ts';
import { isFromExtension } from '../messaging/background-requests.ts';
import { ensureOffscreen, ensureOffscreenForDaemon, forgetIncognitoIfClosed } from './offscreen-document.ts';
import { matchScriptsToPermissions } from './permitted-sites.ts';
import { captureTab, pinBoard } from './screenshots.ts';
import { chooseBoard, listsBeside, pickBoard, readTab, showPanel, tickAndAdvance, togglePanel } from './tab-actions.ts';

const forExtensionPages: BackgroundApi = {
  ensureOffscreen,
  readTab,
  chooseBoard,
  listsBeside,
  showPanel,
  pickBoard,
  captureTab,
  pinBoard,
};
const forContentScripts: Partial<BackgroundApi> = { ensureOffscreen };

browser.runtime.onMessage.addListener(
  async (message: unknown, sender: Runtime.MessageSender): Promise<BackgroundReply> => {
    const { method, args } = message as BackgroundRequest;
    const api = isFromExtension(sender) ? forExtensionPages : forContentScripts;
    const handler = Object.hasOwn(api, method) ? api[method] : undefined;
    if (!handler) return { problem: problem('notAllowed', {}) };
    try {
      return { value: await Reflect.apply(handler, undefined, args) };
    } catch (error) {
      return { problem: toProblem(error) };
    }
  },
);

const COMMANDS: Record<string, (tabId: number) => Promise<void>> = {
  'toggle-panel': togglePanel,
  'next-word': tickAndAdvance,
};

browser.commands.onCommand.addListener((command, tab) => {
  // On a page that refuses scripts, a shortcut has nothing to do.
  if (tab?.id !== undefined) COMMANDS[command](tab.id).catch(() => {});
});

// An update clears registered scripts.
for (const event of [browser.runtime.onInstalled, browser.permissions.onAdded, browser.permissions.onRemoved]) {
  event.addListener(matchScriptsToPermissions);
}

for (const event of [browser.runtime.onInstalled, browser.runtime.onStartup])
  event.addListener(ensureOffscreenForDaemon);

browser.windows.onRemoved.addListener(forgetIncognitoIfClosed);
