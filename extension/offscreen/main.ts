import browser from 'webextension-polyfill';
import { isExtensionPage } from '../messaging/background-requests.ts';
import { exposeOnPort } from '../messaging/comlink-port.ts';
import type { DictionariesApi } from '../messaging/dictionaries.ts';
import { isPortName } from '../messaging/offscreen-api.ts';
import { Catalog } from './dictionaries/catalog.ts';
import { Sessions } from './sessions.ts';
import { Settings } from './storage/settings.ts';
import { Engine } from './workers/engine.ts';
import { imagesApi } from './workers/images.ts';

const engine = new Engine();

async function start() {
  const [settings, catalog] = await Promise.all([Settings.load(), Catalog.load()]);
  let opening: Promise<DictionariesApi> | undefined;
  function manager(): Promise<DictionariesApi> {
    opening ??= import('./dictionaries/manager.ts').then(({ startManager }) => startManager(catalog, settings));
    return opening;
  }
  if (settings.values.daemon.isOn) void manager();
  return { sessions: new Sessions(engine, settings, catalog), images: imagesApi(catalog), manager };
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
  const api = starting.then(async ({ sessions, images, manager }) => {
    if (!isExtensionPage(port.sender)) return sessions.panelApi(closing.signal);
    return {
      ...sessions.popupApi(),
      ...sessions.wordsApi(),
      ...images,
      ...(port.name === 'dictionaries' && (await manager())),
    };
  });
  exposeOnPort(api, port);
});
