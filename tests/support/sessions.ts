// An owner's real sessions, store and catalog, over a fake IndexedDB and without a browser.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { deleteDB, openDB } from 'idb';
import { onTestFinished, vi } from 'vitest';
import { Catalog } from '../../extension/app/dictionaries/catalog.ts';
import { wordsApi } from '../../extension/app/dictionaries/words.ts';
import { Sessions } from '../../extension/app/session/sessions.ts';
import { IncognitoStore } from '../../extension/app/storage/incognito-store.ts';
import { Puzzles } from '../../extension/app/storage/puzzles.ts';
import { fileOfDictionary } from '../../extension/app/storage/read-only.ts';
import { Store } from '../../extension/app/storage/store.ts';
import { analyse } from '../../extension/app/workers/analysis-jobs.ts';
import { BUNDLED } from '../../shared/bundled.ts';
import { Commonness } from '../../shared/commonness.ts';
import { loadDictionary } from '../../shared/index.ts';
import { kindOf } from '../../shared/puzzles/kinds.ts';
import { describeFile } from '../../shared/wordlist/compile-job.ts';
import { bundled } from './dictionaries.ts';
import { spaced } from './pages.ts';

export const DICTIONARIES = Object.fromEntries(
  await Promise.all(BUNDLED.map(async ({ id }) => [id, await bundled(id)])),
);

const COMMONNESS = { en: new Commonness(readFileSync('dist/extension/commonness/en.txt', 'utf8')) };

export function readingOf(board, { rules, ...more } = {}) {
  const read = { kind: 'paths', board: spaced(board), ...(rules && { rules }) };
  return { from: 'page', site: 'game.test', language: 'en', read, doubts: [], ...more };
}

export function pageOf(read, more = {}) {
  return { ...readingOf('A', more), read };
}

export function storedFixture(name) {
  return JSON.parse(readFileSync(`tests/fixtures/stored/${name}.json`, 'utf8'));
}

/** Starts from an empty disk, or from a database that is given as the fixtures give it. */
export async function resetDisk({ version, stores } = {}) {
  await deleteDB('dawgle');
  if (!version) return;
  const upgrade = (db) => {
    for (const name of ['settings', 'dictionaries', 'files', ...(version >= 3 ? ['puzzles'] : [])]) {
      const store = db.createObjectStore(name);
      for (const [key, record] of Object.entries(stores[name] ?? {}))
        store.put(record.base64 ? Uint8Array.from(Buffer.from(record.base64, 'base64')).buffer : record, key);
    }
  };
  (await openDB('dawgle', version, { upgrade })).close();
}

export async function onDisk(name = 'settings') {
  const db = await openDB('dawgle');
  const [keys, records] = [await db.getAllKeys(name), await db.getAll(name)];
  db.close();
  return Object.fromEntries(keys.map((key, index) => [key, records[index]]));
}

/** Every `get` or `put` fails, until the function that it returns is called. */
export function breakDisk(method, name = 'UnknownError') {
  const broken = vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('the disk is asleep', name);
  });
  onTestFinished(() => broken.mockRestore());
  return () => broken.mockRestore();
}

/** With `holdsSearches`, each search waits in `searches` to be run, and ignores a cancel. */
export async function startOwner({ holdsSearches = false } = {}) {
  const [searches, analyses] = [[], []];
  const compiled = new Map();
  const files = new Map();
  const dictionaryFor = async ({ dictionary, revision }) =>
    DICTIONARIES[dictionary] ?? compiled.get(revision) ?? loadDictionary(await fileOfDictionary(dictionary));
  const termsOf = (request) => ({
    ...request,
    commonness: COMMONNESS[request.language],
    load: async (path) => readFileSync(`dist/extension/${path}`, 'utf8'),
    open: async (id) => DICTIONARIES[id],
  });
  const search = async (request) =>
    kindOf(request.puzzle).solve(await dictionaryFor(request), request.puzzle, termsOf(request));
  const engine = {
    /** Each waits in `analyses`. `run` takes it to its end, or with `isCutShort` only to its first update. */
    analyse: (request, { signal, onUpdate }) =>
      new Promise((resolve, reject) => {
        async function run(isCutShort) {
          const cut = new AbortController();
          const onPartial = (partial) => {
            onUpdate({ progress: 0.1, partial });
            if (isCutShort) cut.abort();
          };
          const terms = { ...termsOf(request), onPartial, signal: cut.signal };
          await analyse(await dictionaryFor(request), request.puzzle, terms).then(
            resolve,
            (error) => cut.signal.aborted || reject(error),
          );
        }
        analyses.push({ request, signal, run });
      }),
    solve: (request, { signal, worker }) =>
      worker
        ? search(request)
        : new Promise((resolve, reject) => {
            const run = async () =>
              signal.aborted && !holdsSearches ? reject() : search(request).then(resolve, reject);
            searches.push({ signal, run });
          }),
  };
  const store = new Store();
  const [catalog, puzzles] = [new Catalog(store), new Puzzles(store)];
  const services = { engine, store, catalog, puzzles, open: ({ file }) => files.get(file.url) };
  const sessions = new Sessions(services);
  await store.load();

  async function finishSearches() {
    while (searches.length > 0) await searches.shift().run();
  }

  function viewOf(api) {
    const view = {
      async look() {
        if (!holdsSearches) await finishSearches();
        return api.snapshotAfter(-1);
      },
      send: (event) => api.send(event).then(view.look),
      read: (reading) => view.send({ type: 'read', reading }),
      noBoard: () => view.send({ type: 'noBoard' }),
      edit: (puzzle, dictionary) => view.send({ type: 'edit', puzzle, dictionary }),
      /** Into fields that have just been given the focus. */
      fill: (puzzle, run = crypto.randomUUID()) => view.send({ type: 'edit', puzzle, run }),
      type: (board) => view.fill({ board: spaced(board) }).then(() => view.send({ type: 'solve' })),
      /** A key at a time into the grid, from that cell on. */
      async press(keys, first = 0, run = crypto.randomUUID()) {
        for (const [at, letters] of [...keys].entries())
          await api.send({ type: 'setCells', cells: [{ cell: first + at, letters }], run });
        return view.look();
      },
      /** Hands a file over. Its reading ends, with what is given here, when the returned function is called. */
      async startOpening(opened, { name = 'file', tabId } = {}) {
        const url = `blob:${crypto.randomUUID()}`;
        let finishReading: (result: unknown) => void;
        files.set(
          url,
          new Promise((resolve) => {
            finishReading = resolve;
          }),
        );
        await api.send({ type: 'open', file: { name, url }, tabId });
        return async () => {
          const { revision } = await api.snapshotAfter(-1);
          finishReading(opened);
          await api.snapshotAfter(revision);
          await puzzles.flush();
          return view.look();
        };
      },
      open: async (opened, file?) => (await view.startOpening(opened, file))(),
      recent: () => api.recent(),
      api,
    };
    return view;
  }
  const viewsOf = (set, settings) => ({
    popup: viewOf(set.ownApi('popup')),
    openTab: (closed = new AbortController().signal) => viewOf(set.ownApi(closed)),
    openPanel: (closed = new AbortController().signal) => viewOf(set.narrowApi(closed)),
    words: wordsApi(engine, settings, catalog),
  });

  return {
    ...viewsOf(sessions, store),
    store,
    catalog,
    puzzles,
    searches,
    analyses,
    finishSearches,
    incognito() {
      const { signal } = new AbortController();
      const own = new IncognitoStore(store, signal);
      return viewsOf(new Sessions({ ...services, store: own, puzzles: new Puzzles() }, signal), own);
    },
    async install(name, dictionary) {
      const [id, revision] = [catalog.idFor(name, true), crypto.randomUUID()];
      compiled.set(revision, dictionary);
      await catalog.install(id, name, describeFile(dictionary, new Uint8Array(1)), { follows: name, revision });
      return id;
    },
  };
}

/** What the recogniser makes of a picture of a path board, or of any sketch. */
export function pictureOf(shown, more = {}) {
  const sketch = typeof shown === 'string' ? { kind: 'paths', board: spaced(shown) } : shown;
  const boardBox = { x: 0, y: 0, width: 400, height: 400 };
  return { url: 'blob:copy', recognition: { sketch, boardBox, doubts: [], unsure: [] }, ...more };
}

export const textsIn = ({ results }) => results?.answers.map(({ text }) => text);
export const boardIn = ({ puzzle }) => puzzle.board.replaceAll(' ', '').replaceAll('\n', '/');
export const boardsIn = (recent) => recent.map(({ cells }) => cells.map((row) => row.join('')).join('/'));
export const selectedIn = ({ results }) => results.answers.find(({ id }) => id === results.selected).text;
export const ticksIn = ({ results }) => results.answers.filter(({ isTicked }) => isTicked).map(({ text }) => text);
