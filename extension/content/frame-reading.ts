// What was seen on the page, as the plain data that leaves the content script.
import type { FrameReading } from '../messaging/content-api.ts';
import type { Reading } from '../messaging/origin.ts';
import type { TrackedPage } from './board-tracker.ts';
import { knownSite } from './reader/known-sites.ts';
import { measure } from './reader/page-tree.ts';
import type { PageCandidate } from './reader/read-page.ts';

/** Smaller frames are buttons, banners and trackers. */
const MIN_GAME_FRAME_SIDE = 260;

/** In a frame, the site that the user knows is the tab's. */
export function currentSite(): string {
  const top = location.ancestorOrigins[location.ancestorOrigins.length - 1];
  return URL.parse(top ?? location.href)?.host ?? '';
}

export function readingOf({ board, doubts }: PageCandidate): Reading {
  return {
    from: doubts ? 'screenshot' : 'page',
    site: currentSite(),
    language: document.documentElement.lang.slice(0, 35),
    read: { kind: 'paths', board, ...knownSite()?.puzzle },
    doubts: doubts ?? [],
  };
}

export function frameReadingOf(page: TrackedPage): FrameReading {
  const closedOrigins = page.closedFrames
    .map((frame) => ({ ...measure(frame), origin: URL.parse(frame.src)?.origin ?? '' }))
    .filter(({ width, height, origin }) => Math.min(width, height) >= MIN_GAME_FRAME_SIDE && origin.startsWith('http'))
    .sort((a, b) => b.width * b.height - a.width * a.height)
    .map(({ origin }) => origin);
  const { candidates, chosen } = page;
  return {
    candidates: candidates.map(readingOf),
    chosen,
    prominence: candidates[0]?.prominence ?? 0,
    origin: location.origin,
    closedOrigins,
  };
}
