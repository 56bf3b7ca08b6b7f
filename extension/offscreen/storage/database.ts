import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { fail, reasonOf } from '../../../shared/errors.ts';

const NAME = 'dawgle';
/** Raise it with any change to the stores or their records, and migrate the older ones in `upgrade`. */
const VERSION = 1;

interface Schema extends DBSchema {
  /** Small records, by the keys in `settings.ts`. */
  settings: { key: string; value: unknown };
  /** The facts about each installed dictionary, by id, as `dictionaries/catalog.ts` checks them. */
  dictionaries: { key: string; value: unknown };
  /** Their `.dawg` files, apart so that listing reads none of them. */
  files: { key: string; value: ArrayBuffer };
}

const STORES = ['settings', 'dictionaries', 'files'] as const;

type Database = IDBPDatabase<Schema>;
type Stores = IDBPTransaction<Schema, typeof STORES, 'readwrite'>['objectStore'];

let opening: Promise<Database> | undefined;

/** Opens the database once, and again after a failure or after Chrome has closed it. */
export function database(): Promise<Database> {
  const forget = () => {
    opening = undefined;
  };
  if (!opening) {
    opening = openDB<Schema>(NAME, VERSION, {
      upgrade(db, oldVersion) {
        if (oldVersion < 1) for (const store of STORES) db.createObjectStore(store);
      },
      // An open connection would hold up a later version's migration for ever.
      blocking(_from, _to, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opening.catch(forget);
  }
  return opening;
}

/** Makes the writes in one transaction, and resolves once they are on the disk. */
export async function writeAllOrNothing(write: (stores: Stores) => Promise<unknown>[]): Promise<void> {
  try {
    const transaction = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });
    let requests: Promise<unknown>[];
    try {
      requests = write((name) => transaction.objectStore(name));
    } catch (error) {
      // A request that throws at once would leave those before it to be committed.
      transaction.abort();
      requests = [Promise.reject(error)];
    }
    await Promise.all([...requests, transaction.done]);
  } catch (error) {
    if (error instanceof DOMException && error.name === 'QuotaExceededError') fail('storageFull', {});
    fail('storageFailed', { reason: reasonOf(error) });
  }
}
