import type { TabReading } from '../messaging/background-requests.ts';
import { callFrames } from './content-script.ts';

export async function readTab(tabId: number): Promise<TabReading> {
  // Chrome's own pages, the Web Store and PDFs refuse scripts.
  const frames = await callFrames(tabId, 'read').catch(() => undefined);
  if (!frames) return { outcome: 'unscriptable' };
  const [best] = frames.map(({ value }) => value).sort((a, b) => b.prominence - a.prominence);
  return best?.reading ? { outcome: 'found', reading: best.reading } : { outcome: 'none' };
}
