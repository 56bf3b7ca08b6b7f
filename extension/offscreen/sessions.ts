import * as v from 'valibot';
import { COMMON_WORDS_PATH } from '../../shared/bundled.ts';
import { fail } from '../../shared/errors.ts';
import type { NarrowApi, SessionApi } from '../messaging/offscreen-api.ts';
import { PanelEventSchema, type SessionEvent } from '../messaging/session.ts';
import type { MyWords, WordsApi } from '../messaging/words.ts';
import { BoardMemory } from './board-memory.ts';
import { type Context, entryFor } from './context.ts';
import type { Catalog } from './dictionaries/catalog.ts';
import { markWord } from './my-words.ts';
import { listedWords, selectedText } from './results/listing.ts';
import { withoutIndex } from './results/word-index.ts';
import { restoredState, saveChoices } from './saved-inputs.ts';
import { Session } from './session.ts';
import { INITIAL_STATE, type InnerEvent, isShowingPage } from './session-state.ts';
import { myWordsIn, type Settings, settingsOfSite } from './storage/settings.ts';
import type { Engine } from './workers/engine.ts';

/** The popup's session, which lasts as long as the document, one for each open page panel, and what they share. */
export class Sessions {
  readonly #engine: Engine;
  readonly #settings: Settings;
  readonly #catalog: Catalog;
  readonly #popup: Session;
  readonly #panels = new Set<Session>();
  readonly #boards = new BoardMemory();
  #commonWords?: ReadonlySet<string>;
  #lookingUp?: AbortController;
  readonly #context = (): Context => ({
    dictionaries: this.#catalog.entries,
    settings: this.#settings.values,
    boards: this.#boards,
    commonWords: this.#commonWords,
  });

  constructor(engine: Engine, settings: Settings, catalog: Catalog) {
    this.#engine = engine;
    this.#settings = settings;
    this.#catalog = catalog;
    this.#popup = new Session(restoredState(settings.values.popup), engine, this.#context);
    catalog.onChange((id) => this.#tellAll({ type: 'dictionaryChanged', id }));
  }

  popupApi(): SessionApi {
    return apiOf(this.#popup, async (event) => {
      const before = this.#popup.state;
      if (event.type === 'hints') {
        const saving = this.#settings.set('hints', event.isOn);
        this.#tellAll({ type: 'hintsChanged' });
        return saving;
      }
      const handling = this.#handle(this.#popup, event);
      if (this.#popup.state.inputs !== before.inputs || event.type === 'showAlways') {
        // The session lives on in memory, so a full disk costs only what would have survived a restart.
        saveChoices(this.#popup.state, event, this.#settings).catch((error) =>
          console.error('The inputs could not be saved.', error),
        );
        this.#sharePageChoices(event);
      }
      return handling;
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
      ...apiOf(session, async (untrusted) => {
        const event = v.safeParse(PanelEventSchema, untrusted);
        if (!event.success) fail('notAllowed', {});
        if (!closed.aborted) await this.#handle(session, event.output);
      }),
      showsAlways: async (site) => settingsOfSite(this.#settings.values, site)?.showsAlways ?? false,
    };
  }

  wordsApi(): WordsApi {
    return {
      lookUp: (lookup) => {
        this.#lookingUp?.abort();
        this.#lookingUp = new AbortController();
        const { id, revision } = entryFor(this.#context(), lookup.dictionary);
        return this.#engine.lookUp({ ...lookup, dictionary: id, revision }, this.#lookingUp.signal);
      },
      cancelLookUp: async () => this.#lookingUp?.abort(),
      myWords: async (dictionary) => myWordsIn(this.#settings.values, dictionary),
      markWord: (dictionary, word, list) => this.#markWord(dictionary, word, list),
      listedWords: async () => listedWords(this.#popup.state, this.#context()).map(withoutIndex),
    };
  }

  #tellAll(event: InnerEvent): void {
    for (const session of [this.#popup, ...this.#panels]) session.dispatch(event);
  }

  /** Marks belong to a board or a dictionary and not to a session, so they are made here, and every view hears of them. */
  async #handle(session: Session, event: SessionEvent): Promise<void> {
    const { state } = session;
    const { board, dictionary } = state.inputs;
    const word = selectedText(state, this.#context());
    if (word && this.#boards.mark(board, word, event.type)) this.#tellAll({ type: 'contextChanged' });
    session.dispatch(event);
    if (event.type === 'hideWord' && word) await this.#markWord(dictionary, word, 'hidden');
    if (event.type === 'undoHide' && state.lastHidden)
      await this.#markWord(dictionary, state.lastHidden.word, state.lastHidden.wasAdded ? 'added' : null);
    if (session.state.view.commonOnly && !this.#commonWords) {
      this.#commonWords = new Set((await (await fetch(`/${COMMON_WORDS_PATH}`)).text()).split('\n'));
      this.#tellAll({ type: 'contextChanged' });
    }
  }

  async #markWord(id: string, word: string, list: keyof MyWords | null): Promise<void> {
    const addedWords = () => myWordsIn(this.#settings.values, id).added.join();
    const before = addedWords();
    const saving = markWord(this.#settings, entryFor(this.#context(), id), word, list);
    // Hidden words are only filtered out, but added ones have to be searched for.
    this.#tellAll(addedWords() === before ? { type: 'contextChanged' } : { type: 'dictionaryChanged', id });
    await saving;
  }

  /** Panels have no field of their own, so they follow the popup's corrections and the site's settings. */
  #sharePageChoices(event: SessionEvent): void {
    const { state } = this.#popup;
    if (!state.page || !isShowingPage(state)) return;
    const read = state.page.reading.boards[state.page.chosen];
    if (event.type === 'settle') this.#boards.settle(read, Object.keys(event.cells).map(Number));
    if (event.type === 'solve' || event.type === 'settle') this.#boards.correct(read, state.inputs.board);
    for (const panel of this.#panels) panel.dispatch({ type: 'pageChoicesChanged' });
  }
}

function apiOf(session: Session, handle: (event: SessionEvent) => Promise<void>): SessionApi {
  return {
    send: (event) => handle(event).then(() => session.snapshot),
    snapshotAfter: (revision) => session.snapshotAfter(revision),
  };
}
