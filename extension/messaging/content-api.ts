import type { Reading } from './session.ts';

export interface FrameReading {
  /** Absent when the frame shows no board. */
  reading?: Reading;
  /** Ranks the best board against those of the tab's other frames. */
  prominence: number;
}

/** What the content script leaves on its own global object, for the service worker to call. Pages can't see it. */
export interface ContentApi {
  read(): FrameReading;
}

declare global {
  var dawgleContent: ContentApi | undefined;
}
