import browser from 'webextension-polyfill';
import { exposeOnPort } from '../messaging/comlink-port.ts';
import { PORT_NAME } from '../messaging/offscreen-api.ts';
import { isExtensionPage } from '../messaging/senders.ts';
import { Engine } from './engine.ts';
import { Sessions } from './sessions.ts';
import { Settings } from './settings.ts';

const engine = new Engine();
const starting = Settings.load().then((settings) => new Sessions(engine, settings));

// This listens before anything is awaited, so that no connection is missed.
browser.runtime.onConnect.addListener((port) => {
  if (port.name !== PORT_NAME) return;
  const closing = new AbortController();
  port.onDisconnect.addListener(() => {
    // A page that enters the back/forward cache closes its port with an error, which is no fault.
    void browser.runtime.lastError;
    closing.abort();
  });
  const api = starting.then((sessions) =>
    isExtensionPage(port.sender) ? sessions.popupApi() : sessions.panelApi(closing.signal),
  );
  exposeOnPort(api, port);
});
