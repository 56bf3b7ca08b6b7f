// In the top frame, the frame whose panel it shows.
import type { Box } from '../../../shared/grids/glyph.ts';
import type { BoardState, Guest } from '../../messaging/content-api.ts';
import { survey } from '../reader/glyph-sources.ts';
import { measure } from '../reader/page-tree.ts';

export class GuestFrame {
  /** Raises `move` whenever the frame may have moved. */
  readonly events = new EventTarget();
  readonly frameId: number;
  state: BoardState;
  readonly #element?: HTMLIFrameElement;
  readonly #ending = new AbortController();

  /** Chrome doesn't say which element has a frame's id, so the one that is nearest to its size is taken. */
  constructor(frameId: number, { state, width, height }: Guest, onGone: () => void) {
    this.frameId = frameId;
    this.state = state;
    const missOf = ({ clientWidth, clientHeight }: Element) =>
      Math.abs(clientWidth - width) + Math.abs(clientHeight - height);
    const [element] = survey(document).closedFrames.sort((a, b) => missOf(a) - missOf(b));
    this.#element = element;

    const { signal } = this.#ending;
    const moved = () => this.events.dispatchEvent(new Event('move'));
    for (const type of ['scroll', 'resize']) addEventListener(type, moved, { capture: true, passive: true, signal });
    element?.addEventListener('load', onGone, { signal });
    const mutations = new MutationObserver(() => (element?.isConnected === false ? onGone() : moved()));
    mutations.observe(document, { subtree: true, childList: true });
    signal.addEventListener('abort', () => mutations.disconnect());
  }

  get bounds(): Box | undefined {
    return this.#element && measure(this.#element);
  }

  update({ state }: Guest): void {
    this.state = state;
  }

  end(): void {
    this.#ending.abort();
  }
}
