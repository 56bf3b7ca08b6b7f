import type { TabReading } from '../messaging/background-requests.ts';
import type { FrameReading } from '../messaging/content-api.ts';
import { MAX_CANDIDATES } from '../messaging/session.ts';
import { callFrames, type FrameResult, injectContentScript } from './content-script.ts';

/** The frame with the likeliest board comes first, or else the top one. */
async function readFrames(tabId: number): Promise<FrameResult<FrameReading>[]> {
  await injectContentScript(tabId);
  const frames = await callFrames({ tabId }, 'read');
  return frames.sort((a, b) => b.value.prominence - a.value.prominence || a.frameId - b.frameId);
}

export async function readTab(tabId: number): Promise<TabReading> {
  // Chrome's own pages, the Web Store and PDFs refuse scripts.
  const frames = await readFrames(tabId).catch(() => []);
  if (frames.length === 0) return { outcome: 'unscriptable' };
  const readings = frames.map(({ value }) => value);
  const [{ reading, origin }] = readings;
  if (reading) {
    const boards = [...new Set(readings.flatMap((each) => each.reading?.boards ?? []))].slice(0, MAX_CANDIDATES);
    return { outcome: 'found', reading: { ...reading, boards }, origin, isFramed: frames[0].frameId !== 0 };
  }
  const isUnread = (closed: string) => readings.every((each) => each.origin !== closed);
  return { outcome: 'none', closedOrigin: readings.flatMap((each) => each.closedOrigins).find(isUnread) };
}

export async function showPanel(tabId: number, board = ''): Promise<void> {
  const frames = await readFrames(tabId);
  const { frameId } = frames.find(({ value }) => value.reading?.boards.includes(board)) ?? frames[0];
  if (frames.length > 1) await callFrames({ tabId }, 'closePanel');
  await callFrames({ tabId, frameId }, 'showPanel', board);
}

export async function togglePanel(tabId: number): Promise<void> {
  const wereOpen = await callFrames({ tabId }, 'closePanel');
  if (!wereOpen.some(({ value }) => value)) await showPanel(tabId);
}

export async function pickBoard(tabId: number): Promise<void> {
  await injectContentScript(tabId);
  await callFrames({ tabId }, 'closePanel');
  const ranks = await callFrames({ tabId }, 'rankForPicking');
  const [{ frameId }] = ranks.sort((a, b) => b.value - a.value || a.frameId - b.frameId);
  await callFrames({ tabId, frameId }, 'pickBoard');
}

export async function tickAndAdvance(tabId: number): Promise<void> {
  await callFrames({ tabId }, 'tickAndAdvance');
}
