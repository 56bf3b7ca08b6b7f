import type { Recognition } from '../../shared/vision/recognise.ts';
import type { Reading } from './session.ts';

export interface FrameReading {
  /** Absent when the frame shows no board. */
  reading?: Reading;
  /** Ranks the best board against those of the tab's other frames. */
  prominence: number;
  origin: string;
  /** The origins of the large frames inside this one that it can't see into, the largest first. */
  closedOrigins: string[];
}

/** What the content script leaves on its own global object, for the service worker to call. Pages can't see it. */
export interface ContentApi {
  read(): FrameReading;
  /** Ranks the frames by any grid of letters at all, for when none passes as a board. */
  rankForPicking(): number;
  pickBoard(): void;
  showPanel(board?: string): void;
  /** Opens the panel once there is a board, if the user has asked for that on this site. */
  showPanelIfWanted(): Promise<void>;
  /** Returns whether the panel was open. */
  closePanel(): boolean;
  /** Like `closePanel`, but resolves only once the page has been painted without it. */
  uncoverPage(): Promise<boolean>;
  /** Takes a board from a screenshot of the viewport as this page's own. */
  pinBoard(recognition: Recognition): FrameReading;
  tickAndAdvance(): void;
}

declare global {
  var dawgleContent: ContentApi | undefined;
}
