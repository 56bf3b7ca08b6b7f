import browser from 'webextension-polyfill';
import { englishMessage, fillIn, messageKeyOf, type Params, type Problem } from '../../shared/errors.ts';
import type english from '../public/_locales/en/messages.json';

export type TextKey = keyof typeof english;
type PluralKey = TextKey extends infer Key ? (Key extends `${infer Stem}_other` ? Stem : never) : never;

/** Asking the browser is slow, and a large board asks for each of its cells. */
const texts = new Map<string, string>();

function lookUp(key: string): string {
  try {
    if (!texts.has(key)) texts.set(key, browser.i18n.getMessage(key));
    return texts.get(key) ?? '';
  } catch {
    // The extension has been reloaded under an open page panel, which must still be able to close.
    return '';
  }
}

/** The language of the texts, which is not the browser's if that one has no translation. */
export const LANGUAGE = lookUp('language') || 'en';

// The first use of `Intl` takes as long as loading the rest of the popup, so none is made until it is needed.
let numbers: Intl.NumberFormat | undefined;
let tenths: Intl.NumberFormat | undefined;
let plurals: Intl.PluralRules | undefined;

export function formatNumber(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1000) return `${value}`;
  numbers ??= new Intl.NumberFormat(LANGUAGE);
  return numbers.format(value);
}

export function formatEquity(value: number): string {
  tenths ??= new Intl.NumberFormat(LANGUAGE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return tenths.format(value);
}

function formatted(params: Params): Params {
  const entries = Object.entries(params);
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === 'number' ? formatNumber(value) : value]),
  );
}

/** Texts name their parameters as `{name}`, like the engine's error messages. */
export function t(key: TextKey, params: Params = {}): string {
  return fillIn(lookUp(key), formatted(params));
}

type Underscored<Id> = Id extends `${infer Head}-${infer Tail}` ? `${Head}_${Underscored<Tail>}` : Id;

/** Keys in `_locales` can't hold a hyphen. */
export function underscored<Id extends string>(id: Id): Underscored<Id> {
  return id.replaceAll('-', '_') as Underscored<Id>;
}

export function counted(key: PluralKey, count: number, params: Params = {}): string {
  plurals ??= new Intl.PluralRules(LANGUAGE);
  return t(plurals.select(count) === 'one' ? `${key}_one` : `${key}_other`, { ...params, count });
}

/** English errors are worded in the engine, and again only where that names a flag. Other languages have an `error_` text for each code. */
export function describeProblem({ code, params }: Problem): string {
  const translated = lookUp(`error_${messageKeyOf({ code, params })}`);
  return translated ? fillIn(translated, formatted(params)) : englishMessage({ code, params: formatted(params) });
}

export function nameOfLanguage(tag: string): string {
  return tag === 'und' ? '–' : (new Intl.DisplayNames(LANGUAGE, { type: 'language' }).of(tag) ?? tag);
}

export function formatSize(bytes: number): string {
  const [unit, value] = bytes < 1e6 ? ['kilobyte', Math.max(0.1, bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return value.toLocaleString(LANGUAGE, { style: 'unit', unit, maximumFractionDigits: value < 10 ? 1 : 0 });
}
