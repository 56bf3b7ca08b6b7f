import * as v from 'valibot';
import { DEFAULT_DICTIONARY } from '../../../shared/bundled.ts';
import { DEFAULT_PORT } from '../../../shared/protocol/address.ts';
import { InputsSchema, ReadingSchema } from '../../messaging/session.ts';
import type { MyWords } from '../../messaging/words.ts';
import { database, writeAllOrNothing } from './database.ts';

const SiteSchema = v.object({
  site: v.string(),
  showsAlways: v.optional(v.boolean()),
  ...v.partial(v.omit(InputsSchema, ['board'])).entries,
});
export type SiteSettings = v.InferOutput<typeof SiteSchema>;

const SavedInputsSchema = v.object({
  inputs: v.optional(InputsSchema),
  typed: v.optional(InputsSchema),
  /** Its boards are the one that the page offered and then, if it is another, the one that the user chose. */
  reading: v.optional(ReadingSchema),
});
export type SavedInputs = v.InferOutput<typeof SavedInputsSchema>;

/** Each key is one record. One that is missing or damaged falls back alone, and the others are kept. */
const SettingsSchema = v.object({
  popup: v.fallback(SavedInputsSchema, {}),
  /** The most recently changed first. */
  sites: v.fallback(v.array(SiteSchema), []),
  /** The one that the user last chose themselves. */
  dictionary: v.fallback(v.string(), DEFAULT_DICTIONARY),
  hints: v.fallback(v.boolean(), false),
  myWords: v.fallback(
    v.array(v.object({ dictionary: v.string(), hidden: v.array(v.string()), added: v.array(v.string()) })),
    [],
  ),
  daemon: v.fallback(v.object({ isOn: v.boolean(), port: v.number() }), { isOn: false, port: DEFAULT_PORT }),
});
export type SettingValues = v.InferOutput<typeof SettingsSchema>;

const MAX_SITES = 500;

export function settingsOfSite({ sites }: Pick<SettingValues, 'sites'>, site: string): SiteSettings | undefined {
  return sites.find((each) => each.site === site);
}

const NO_WORDS: MyWords = { hidden: [], added: [] };

export function myWordsIn({ myWords }: SettingValues, dictionary: string): MyWords {
  return myWords.find((each) => each.dictionary === dictionary) ?? NO_WORDS;
}

/** Read from memory, and written through to IndexedDB. */
export class Settings {
  #values: SettingValues;

  static async load(): Promise<Settings> {
    const keys = Object.keys(SettingsSchema.entries);
    const records = await database()
      .then((db) => Promise.all(keys.map(async (key) => [key, await db.get('settings', key)])))
      .catch((error) => {
        // Solving needs no storage, so it goes on with the defaults.
        console.error('The settings could not be read.', error);
        return [];
      });
    return new Settings(v.parse(SettingsSchema, Object.fromEntries(records)));
  }

  private constructor(values: SettingValues) {
    this.#values = values;
  }

  get values(): Readonly<SettingValues> {
    return this.#values;
  }

  async set<Key extends keyof SettingValues>(key: Key, value: SettingValues[Key]): Promise<void> {
    this.#values = { ...this.#values, [key]: value };
    await writeAllOrNothing((stores) => [stores('settings').put(value, key)]);
  }

  /** Without lists, it forgets the dictionary's. */
  setMyWords(dictionary: string, lists?: { hidden: string[]; added: string[] }): Promise<void> {
    const others = this.#values.myWords.filter((each) => each.dictionary !== dictionary);
    return this.set('myWords', lists ? [...others, { dictionary, ...lists }] : others);
  }

  changeSite(change: SiteSettings): Promise<void> {
    const current = settingsOfSite(this.#values, change.site);
    const others = this.#values.sites.filter((each) => each !== current);
    return this.set('sites', [{ ...current, ...change }, ...others].slice(0, MAX_SITES));
  }
}
