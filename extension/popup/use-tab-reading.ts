import { useLayoutEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { askBackground, type TabReading } from '../messaging/background-requests.ts';
import type { Send } from '../ui/use-session.ts';

/** Reads the active tab as the popup opens, and hands its board to the session. Undefined until it is done. */
export function useTabReading(send: Send): TabReading | undefined {
  const [result, setResult] = useState<TabReading>();
  useLayoutEffect(() => {
    void readActiveTab().then(async (tab) => {
      if (tab.outcome === 'found') await send({ type: 'read', reading: tab.reading });
      setResult(tab);
    });
  }, [send]);
  return result;
}

async function readActiveTab(): Promise<TabReading> {
  try {
    const [{ id }] = await browser.tabs.query({ active: true, currentWindow: true });
    return await askBackground('readTab', id ?? browser.tabs.TAB_ID_NONE);
  } catch {
    // Typing a board works whatever went wrong with the page.
    return { outcome: 'unscriptable' };
  }
}
