// What was seen on the page, as the plain data that leaves the content script.
import type { FrameReading } from '../messaging/content-api.ts';
import type { Reading } from '../messaging/session.ts';
import type { TrackedPage } from './board-tracker.ts';
import { knownSiteAt } from './reader/known-sites.ts';
import { measure } from './reader/page-tree.ts';

/** Smaller frames are buttons, banners and trackers. */
const MIN_GAME_FRAME_SIDE = 260;

/** In a frame, the site that the user knows is the tab's. */
export function currentSite(): string {
  const top = location.ancestorOrigins[location.ancestorOrigins.length - 1];
  return URL.parse(top ?? location.href)?.host ?? '';
}

export function readingOf({ candidates, preferred }: TrackedPage): Reading | undefined {
  if (candidates.length === 0) return undefined;
  const [{ board, doubts }] = candidates;
  return {
    site: currentSite(),
    language: document.documentElement.lang.slice(0, 35),
    boards: candidates.map((each) => each.board),
    preferred,
    rules: knownSiteAt(location)?.rules,
    pixels: doubts && { board, doubts },
  };
}

export function frameReadingOf(page: TrackedPage): FrameReading {
  const closedOrigins = page.closedFrames
    .map((frame) => ({ ...measure(frame), origin: URL.parse(frame.src)?.origin ?? '' }))
    .filter(({ width, height, origin }) => Math.min(width, height) >= MIN_GAME_FRAME_SIDE && origin.startsWith('http'))
    .sort((a, b) => b.width * b.height - a.width * a.height)
    .map(({ origin }) => origin);
  const prominence = page.candidates[page.preferred]?.prominence ?? 0;
  return { reading: readingOf(page), prominence, origin: location.origin, closedOrigins };
}
