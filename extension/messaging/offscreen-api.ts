import type { SessionEvent, Snapshot } from './session.ts';

export const PORT_NAME = 'offscreen';

/** The narrow interface, which content scripts get. Their `send` takes only a `PanelEvent`. */
export interface SessionApi {
  /** Resolves with the snapshot that follows the event. */
  send(event: SessionEvent): Promise<Snapshot>;
  /** Resolves once there is a snapshot newer than `revision`. A slow view skips those in between. */
  snapshotAfter(revision: number): Promise<Snapshot>;
}

/** The interface of the extension's own pages. Its session is the popup's. */
export interface FullApi extends SessionApi {}
