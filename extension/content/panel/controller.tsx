import { type ComponentChild, createRef } from 'preact';
import { connectToOffscreen } from '../../messaging/connection.ts';
import type { NarrowApi } from '../../messaging/offscreen-api.ts';
import type { Send } from '../../ui/use-session.ts';
import type { BoardTracker, TrackedPage } from '../board-tracker.ts';
import { followBoard } from '../follow-board.ts';
import { currentSite } from '../frame-reading.ts';
import type { PageCandidate } from '../reader/read-page.ts';
import { showLayer } from './layer.ts';
import { Panel } from './panel.tsx';
import { Picker } from './picker.tsx';

/** Decides what Dawgle is doing in this frame: waiting for a board, showing the picker or the panel, or nothing. */
export class PanelController {
  readonly #tracker: BoardTracker;
  readonly #send = createRef<Send>();
  #activity?: AbortController;
  #isShown = false;

  constructor(tracker: BoardTracker) {
    this.#tracker = tracker;
  }

  get isShown(): boolean {
    return this.#isShown;
  }

  show(): void {
    this.#draw(
      <Panel tracker={this.#tracker} sendRef={this.#send} pick={() => this.pickBoard()} close={() => this.close()} />,
    );
  }

  async showIfWanted(): Promise<void> {
    const { api, close } = await connectToOffscreen<NarrowApi>();
    const isWanted = await api.showsAlways(currentSite()).finally(close);
    if (!isWanted || this.#activity) return;
    const read = ({ candidates }: TrackedPage) => candidates.length > 0 && this.show();
    followBoard(this.#tracker, { read, moved() {} }, this.#begin());
  }

  pickBoard(): void {
    const choose = (candidate: PageCandidate) => {
      this.#tracker.choose(candidate, true);
      this.show();
    };
    this.#draw(<Picker choose={choose} cancel={() => this.close()} />);
  }

  /** Returns whether anything was shown. */
  close(): boolean {
    const wasShown = this.#isShown;
    this.#activity?.abort();
    this.#activity = undefined;
    this.#isShown = false;
    return wasShown;
  }

  async uncoverPage(): Promise<boolean> {
    if (!this.#isShown) return false;
    this.close();
    // A frame's callbacks run before it is painted, so it takes the next frame's to know that it has been.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return true;
  }

  tickAndAdvance(): void {
    void this.#send.current?.({ type: 'tickAndAdvance' });
  }

  #begin(): AbortSignal {
    this.close();
    this.#activity = new AbortController();
    return this.#activity.signal;
  }

  #draw(content: ComponentChild): void {
    showLayer(content, this.#begin());
    this.#isShown = true;
  }
}
