import type { DictionariesApi } from './dictionaries.ts';
import type { ImagesApi } from './images.ts';
import type { SessionEvent, Snapshot } from './session.ts';
import type { WordsApi } from './words.ts';

/** An extension page asks for `dictionaries` to get the methods that manage dictionaries, whose code a solve need not load. */
export type PortName = 'offscreen' | 'dictionaries';

export function isPortName(name: string): name is PortName {
  return name === 'offscreen' || name === 'dictionaries';
}

export interface SessionApi {
  /** Resolves with the snapshot that follows the event. */
  send(event: SessionEvent): Promise<Snapshot>;
  /** Resolves once there is a snapshot newer than `revision`. A slow view skips those in between. */
  snapshotAfter(revision: number): Promise<Snapshot>;
}

/** All that content scripts get. Their `send` takes only a `PanelEvent`. */
export interface NarrowApi extends SessionApi {
  /** Whether the user wants the panel to open by itself on the site. */
  showsAlways(site: string): Promise<boolean>;
}

/** The interface of the extension's own pages. Its session is the popup's. */
export interface FullApi extends SessionApi, WordsApi, ImagesApi, DictionariesApi {}
