import browser from 'webextension-polyfill';
import { exposeOnPort } from '../messaging/comlink-port.ts';
import type { LibraryApi } from '../messaging/library.ts';
import { isPortName } from '../messaging/offscreen-api.ts';
import { isExtensionPage } from '../messaging/senders.ts';
import { Engine } from './engine.ts';
import { imagesApi } from './images.ts';
import { Catalog } from './library/catalog.ts';
import { Sessions } from './sessions.ts';
import { Settings } from './settings.ts';

const engine = new Engine();

async function start() {
  const [settings, catalog] = await Promise.all([Settings.load(), Catalog.load()]);
  let opening: Promise<LibraryApi> | undefined;
  function library(): Promise<LibraryApi> {
    opening ??= import('./library/library.ts').then(({ openLibrary }) => openLibrary(catalog, settings));
    return opening;
  }
  if (settings.values.daemon.isOn) void library();
  return { sessions: new Sessions(engine, settings, catalog), images: imagesApi(catalog), library };
}
const starting = start();

// This listens before anything is awaited, so that no connection is missed.
browser.runtime.onConnect.addListener((port) => {
  if (!isPortName(port.name)) return;
  const closing = new AbortController();
  port.onDisconnect.addListener(() => {
    // A page that enters the back/forward cache closes its port with an error, which is no fault.
    void browser.runtime.lastError;
    closing.abort();
  });
  const api = starting.then(async ({ sessions, images, library }) => {
    if (!isExtensionPage(port.sender)) return sessions.panelApi(closing.signal);
    return {
      ...sessions.popupApi(),
      ...sessions.wordsApi(),
      ...images,
      ...(port.name === 'library' && (await library())),
    };
  });
  exposeOnPort(api, port);
});
