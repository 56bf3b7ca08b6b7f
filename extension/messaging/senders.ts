import browser, { type Runtime } from 'webextension-polyfill';

/** True for the popup and the options page. A content script's sender has the web page's origin. */
export function isExtensionPage(sender: Runtime.MessageSender | undefined): boolean {
  return `${(sender as chrome.runtime.MessageSender | undefined)?.origin}/` === browser.runtime.getURL('');
}
