export interface BundledDictionary {
  readonly id: string;
  readonly name: string;
  /** A built-in tile set. */
  readonly tiles: string;
}

/** The dictionaries that ship with Dawgle, compiled at build time. A language's first is its default. */
export const BUNDLED: readonly BundledDictionary[] = [
  { id: 'en', name: 'English', tiles: 'en' },
  { id: 'en-us', name: 'English (US)', tiles: 'en' },
  { id: 'fr', name: 'Français', tiles: 'fr' },
  { id: 'es', name: 'Español', tiles: 'es' },
  { id: 'nl', name: 'Nederlands', tiles: 'nl' },
  { id: 'sv', name: 'Svenska', tiles: 'sv' },
  { id: 'da', name: 'Dansk', tiles: 'da' },
  { id: 'pl', name: 'Polski', tiles: 'pl' },
];

export const DEFAULT_DICTIONARY = 'en';
export const AMERICAN_DICTIONARY = 'en-us';

/** Relative to the built extension, where the command line finds them too. */
export function bundledPath(id: string): string {
  return `dictionaries/${id}.dawg`;
}

/** Each one's summary by id, so that they can be listed without being loaded. */
export const BUNDLED_INDEX = 'dictionaries/index.json';

export function primaryLanguageOf(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0];
}

/** Where the commonness of a language's words is, likewise. Undefined if there is none for it. */
export function commonnessPath(language: string): string | undefined {
  const primary = primaryLanguageOf(language);
  return isBundled(primary) ? `commonness/${primary}.txt` : undefined;
}

export function isBundled(id: string): boolean {
  return BUNDLED.some((each) => each.id === id);
}
