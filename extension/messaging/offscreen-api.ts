import type { SessionEvent, Snapshot } from './session.ts';

export const PORT_NAME = 'offscreen';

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
export interface FullApi extends SessionApi {}
