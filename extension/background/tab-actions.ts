import type { TabReading } from '../messaging/background-requests.ts';
import { type FrameReading, MAX_CANDIDATES } from '../messaging/content-api.ts';
import { callFrames, type FrameResult, injectContentScript } from './content-script.ts';

/** The frame with the likeliest board comes first, or else the top one. */
async function readFrames(tabId: number): Promise<FrameResult<FrameReading>[]> {
  await injectContentScript(tabId);
  const frames = await callFrames({ tabId }, 'read');
  return frames.sort((a, b) => b.value.prominence - a.value.prominence || a.frameId - b.frameId);
}

function frameToShow(frames: FrameResult<FrameReading>[]): FrameResult<FrameReading> {
  return frames.find(({ value }) => value.chosen !== undefined) ?? frames[0];
}

export async function readTab(tabId: number): Promise<TabReading> {
  // Chrome's own pages, the Web Store and PDFs refuse scripts.
  const frames = await readFrames(tabId).catch(() => []);
  if (frames.length === 0) return { outcome: 'unscriptable' };
  const readings = frames.map(({ value }) => value);
  const { frameId, value } = frameToShow(frames);
  const shown = value.candidates.at(value.chosen ?? 0);
  if (shown) {
    const all = readings.flatMap((each) => each.candidates);
    const candidates = all.filter(
      (each, index) => each === shown || (index < MAX_CANDIDATES && each.read.board !== shown.read.board),
    );
    return {
      outcome: 'found',
      candidates,
      chosen: candidates.indexOf(shown),
      frameOrigin: value.origin,
      isFramed: frameId !== 0,
    };
  }
  const isUnread = (closed: string) => readings.every((each) => each.origin !== closed);
  return { outcome: 'none', closedOrigin: readings.flatMap((each) => each.closedOrigins).find(isUnread) };
}

export async function chooseBoard(tabId: number, board: string): Promise<void> {
  const panels = await callFrames({ tabId }, 'chooseBoard', board);
  if (panels.some(({ value }) => value)) await showPanel(tabId);
}

export async function listsBeside(tabId: number, board: string): Promise<string[][]> {
  return (await callFrames({ tabId }, 'listsBeside', board)).flatMap(({ value }) => value);
}

export async function showPanel(tabId: number): Promise<void> {
  const frames = await readFrames(tabId);
  if (frames.length > 1) await callFrames({ tabId }, 'closePanel');
  await callFrames({ tabId, frameId: frameToShow(frames).frameId }, 'showPanel');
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
