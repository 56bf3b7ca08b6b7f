import type { Recognition } from '../../shared/vision/recognise.ts';
import type { Reading } from './origin.ts';

export const MAX_CANDIDATES = 8;
export const MAX_PAGE_LISTS = 400;
export const MAX_PAGE_WORDS = 5000;

export interface FrameReading {
  /** The likeliest first. Empty when the frame shows no board. */
  candidates: Reading[];
  /** The candidate that the user has chosen, if it is one of these. */
  chosen?: number;
  /** Ranks the best board against those of the tab's other frames. */
  prominence: number;
  origin: string;
  /** The origins of the large frames inside this one that it can't see into, the largest first. */
  closedOrigins: string[];
}

/** What the content script leaves on its own global object, for the service worker to call. Pages can't see it. */
export interface ContentApi {
  read(): FrameReading;
  /** The lists of words beside this board, if the frame has it. */
  listsBeside(board: string): string[][];
  /** Ranks the frames by any grid of letters at all, for when none passes as a board. */
  rankForPicking(): number;
  pickBoard(): void;
  /** A frame that lacks the board forgets its own choice. Returns whether the panel is open in it. */
  chooseBoard(board: string): boolean;
  showPanel(): void;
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
