import browser from 'webextension-polyfill';
import contentScript from '../content/main.ts?iife';
import onPermittedSite from '../content/on-permitted-site.ts?iife';

/** Has the content script run by itself on the sites that the user has permitted, and nowhere else. */
export function matchScriptsToPermissions(): Promise<void> {
  return navigator.locks.request('registered-scripts', async () => {
    const { origins = [] } = await browser.permissions.getAll();
    await browser.scripting.unregisterContentScripts();
    if (origins.length === 0) return;
    await browser.scripting.registerContentScripts([
      { id: 'permitted-sites', matches: origins, js: [contentScript, onPermittedSite], allFrames: true },
    ]);
  });
}
