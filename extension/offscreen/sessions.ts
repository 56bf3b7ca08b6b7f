import * as v from 'valibot';
import { fail } from '../../shared/errors.ts';
import type { NarrowApi, SessionApi } from '../messaging/offscreen-api.ts';
import { PanelEventSchema, type SessionEvent } from '../messaging/session.ts';
import { BoardMemory } from './board-memory.ts';
import type { Context } from './context.ts';
import type { Engine } from './engine.ts';
import type { Catalog } from './library/catalog.ts';
import { listedWords } from './listing.ts';
import { inputsToSave, restoredState } from './saved-inputs.ts';
import { Session } from './session.ts';
import { INITIAL_STATE, type InnerEvent, isShowingPage } from './session-state.ts';
import { type Settings, settingsOfSite } from './settings.ts';

/** The popup's session, which lasts as long as the document, and one for each open page panel. */
export class Sessions {
  readonly #engine: Engine;
  readonly #settings: Settings;
  readonly #catalog: Catalog;
  readonly #popup: Session;
  readonly #panels = new Set<Session>();
  readonly #boards = new BoardMemory();
  readonly #context = (): Context => ({
    dictionaries: this.#catalog.entries,
    settings: this.#settings.values,
    boards: this.#boards,
  });

  constructor(engine: Engine, settings: Settings, catalog: Catalog) {
    this.#engine = engine;
    this.#settings = settings;
    this.#catalog = catalog;
    catalog.onChange((id) => this.#tellAll({ type: 'dictionaryChanged', id }));
    this.#popup = new Session(restoredState(settings.values.popup), engine, this.#context);
  }

  popupApi(): SessionApi {
    return apiOf(this.#popup, (event) => {
      const before = this.#popup.state;
      this.#handle(this.#popup, event);
      if (this.#popup.state.inputs === before.inputs && event.type !== 'showAlways') return;
      // The session lives on in memory, so a full disk costs only what would have survived a restart.
      this.#save(event).catch((error) => console.error('The inputs could not be saved.', error));
      this.#sharePageChoices(event);
    });
  }

  /** The session ends when `closed` aborts. */
  panelApi(closed: AbortSignal): NarrowApi {
    const session = new Session(INITIAL_STATE, this.#engine, this.#context);
    if (!closed.aborted) this.#panels.add(session);
    closed.addEventListener('abort', () => {
      session.dispatch({ type: 'reset' });
      this.#panels.delete(session);
    });
    return {
      ...apiOf(session, (untrusted) => {
        const event = v.safeParse(PanelEventSchema, untrusted);
        if (!event.success) fail('notAllowed', {});
        if (!closed.aborted) this.#handle(session, event.output);
      }),
      showsAlways: async (site) => settingsOfSite(this.#settings.values, site)?.showsAlways ?? false,
    };
  }

  #tellAll(event: InnerEvent): void {
    for (const session of [this.#popup, ...this.#panels]) session.dispatch(event);
  }

  /** Marks belong to the board and not to a session, so they are made here, and every view hears of them. */
  #handle(session: Session, event: SessionEvent): void {
    const { state } = session;
    const isMark = event.type === 'toggleTick' || event.type === 'tickAndAdvance';
    const word = isMark ? listedWords(state)[state.selected ?? 0]?.word : undefined;
    if (word) {
      const { ticks } = this.#boards.marksOn(state.inputs.board);
      if (event.type === 'tickAndAdvance' || !ticks.delete(word)) ticks.add(word);
      this.#tellAll({ type: 'contextChanged' });
    }
    session.dispatch(event);
  }

  /** Panels have no field of their own, so they follow the popup's corrections and the site's settings. */
  #sharePageChoices(event: SessionEvent): void {
    const { state } = this.#popup;
    if (!state.page || !isShowingPage(state)) return;
    if (event.type === 'solve') this.#boards.correct(state.page.reading.boards[state.page.chosen], state.inputs.board);
    for (const panel of this.#panels) panel.dispatch({ type: 'pageChoicesChanged' });
  }

  #save(event: SessionEvent): Promise<unknown> {
    const { state } = this.#popup;
    const site = state.page?.reading.site;
    const writes = [this.#settings.set('popup', inputsToSave(state, this.#settings.values.popup))];
    if (event.type === 'showAlways' && site) writes.push(this.#settings.changeSite({ site, showsAlways: event.isOn }));
    if (event.type === 'edit' && event.inputs.board === undefined) {
      const { dictionary, rules } = event.inputs;
      if (dictionary) writes.push(this.#settings.set('dictionary', dictionary));
      if (site !== undefined && isShowingPage(state)) {
        const choices = rules ? { ...event.inputs, minLength: state.inputs.minLength } : event.inputs;
        writes.push(this.#settings.changeSite({ site, ...choices }));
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
