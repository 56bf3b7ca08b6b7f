import * as v from 'valibot';
import { fail } from '../../shared/errors.ts';
import type { SessionApi } from '../messaging/offscreen-api.ts';
import { PanelEventSchema, type SessionEvent } from '../messaging/session.ts';
import { BUNDLED_ENTRIES } from './catalog.ts';
import type { Engine } from './engine.ts';
import type { Context } from './page-inputs.ts';
import { inputsToSave, restoredState } from './saved-inputs.ts';
import { Session } from './session.ts';
import { INITIAL_STATE, isShowingPage } from './session-state.ts';
import type { Settings } from './settings.ts';

/** The popup's session, which lasts as long as the document, and one for each open page panel. */
export class Sessions {
  readonly #engine: Engine;
  readonly #settings: Settings;
  readonly #popup: Session;
  readonly #context = (): Context => ({ dictionaries: BUNDLED_ENTRIES, settings: this.#settings.values });

  constructor(engine: Engine, settings: Settings) {
    this.#engine = engine;
    this.#settings = settings;
    this.#popup = new Session(restoredState(settings.values.popup), engine, this.#context);
  }

  popupApi(): SessionApi {
    return apiOf(this.#popup, (event) => {
      const before = this.#popup.state;
      this.#popup.dispatch(event);
      if (this.#popup.state.inputs === before.inputs) return;
      // The session lives on in memory, so a full disk costs only what would have survived a restart.
      this.#save(event).catch((error) => console.error('The inputs could not be saved.', error));
    });
  }

  /** The session ends when `closed` aborts. */
  panelApi(closed: AbortSignal): SessionApi {
    const session = new Session(INITIAL_STATE, this.#engine, this.#context);
    closed.addEventListener('abort', () => session.dispatch({ type: 'reset' }));
    return apiOf(session, (untrusted) => {
      const event = v.safeParse(PanelEventSchema, untrusted);
      if (!event.success) fail('notAllowed', {});
      if (!closed.aborted) session.dispatch(event.output);
    });
  }

  #save(event: SessionEvent): Promise<unknown> {
    const { state } = this.#popup;
    const writes = [this.#settings.set('popup', inputsToSave(state, this.#settings.values.popup))];
    if (event.type === 'edit' && event.inputs.board === undefined) {
      const { dictionary, rules } = event.inputs;
      if (dictionary) writes.push(this.#settings.set('dictionary', dictionary));
      if (state.page && isShowingPage(state)) {
        const choices = rules ? { ...event.inputs, minLength: state.inputs.minLength } : event.inputs;
        writes.push(this.#settings.changeSite({ site: state.page.reading.site, ...choices }));
      }
    }
    return Promise.all(writes);
  }
}

function apiOf(session: Session, handle: (event: SessionEvent) => void): SessionApi {
  return {
    async send(event) {
      handle(event);
      return session.snapshot;
    },
    snapshotAfter: (revision) => session.snapshotAfter(revision),
  };
}
