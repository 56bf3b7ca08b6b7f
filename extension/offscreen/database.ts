import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const NAME = 'dawgle';
/** Raise it with any change to the stores or their records, and migrate the older ones in `upgrade`. */
const VERSION = 1;

interface Schema extends DBSchema {
  /** Small records, by the keys in `settings.ts`. */
  settings: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opening: Promise<Database> | undefined;

/** Opens the database once, and again after a failure or after Chrome has closed it. */
export function database(): Promise<Database> {
  const forget = () => {
    opening = undefined;
  };
  if (!opening) {
    opening = openDB<Schema>(NAME, VERSION, {
      upgrade(db, oldVersion) {
        if (oldVersion < 1) db.createObjectStore('settings');
      },
      terminated: forget,
    });
    opening.catch(forget);
  }
  return opening;
}
