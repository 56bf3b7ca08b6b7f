// What the service worker and the search worker read for themselves. They never create, upgrade or write the database.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { bundledPath, isBundled } from '../../../shared/bundled.ts';
import { fail, reasonOf } from '../../../shared/errors.ts';
import type { Bytes } from '../../../shared/formats/bytes.ts';
import { fetchData } from '../data-files.ts';

export const DATABASE_NAME = 'dawgle';

export interface Schema extends DBSchema {
  /** Small records, by the keys in `settings.ts`. */
  settings: { key: string; value: unknown };
  /** The facts about each installed dictionary, by id, as `dictionaries/catalog.ts` checks them. */
  dictionaries: { key: string; value: unknown };
  /** Their `.dawg` files, apart so that listing reads none of them. */
  files: { key: string; value: ArrayBuffer };
  /** By id, as `api/saved-puzzle.ts` checks them. */
  puzzles: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** Rejects if there is no database yet. */
async function peek(store: 'settings' | 'files', key: string): Promise<unknown> {
  const database = await openDB<Schema>(DATABASE_NAME, undefined, {
    upgrade(_database, _from, _to, transaction) {
      // The failure is reported by the opening.
      transaction.done.catch(() => {});
      transaction.abort();
    },
  });
  return database.get(store, key).finally(() => database.close());
}

export async function isDaemonOn(): Promise<boolean> {
  // Where nothing can be read, nothing has been turned on.
  const setting = await peek('settings', 'daemon').catch(() => undefined);
  return Object(setting).isOn === true;
}

/** The `.dawg` file of a bundled or an installed dictionary. */
export async function fileOfDictionary(id: string): Promise<Bytes> {
  if (isBundled(id)) return new Uint8Array(await (await fetchData(bundledPath(id))).arrayBuffer());
  const file = await peek('files', id).catch((error) => fail('dictionaryUnavailable', { reason: reasonOf(error) }));
  return file instanceof ArrayBuffer
    ? new Uint8Array(file)
    : fail('dictionaryDamaged', { detail: 'its file is missing' });
}
