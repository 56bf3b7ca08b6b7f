import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ERROR_MESSAGES } from '../../shared/error-messages.ts';

const FOLDER = 'extension/public/_locales';
/** Chrome's limit for the description in a manifest. */
const MAX_DESCRIPTION_LENGTH = 132;

const LANGUAGES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

function textsOf(language) {
  const messages = JSON.parse(readFileSync(`${FOLDER}/${language}/messages.json`, 'utf8'));
  return Object.fromEntries(Object.entries(messages).map(([key, { message = '' }]) => [key, message]));
}

/** What a translation must cover. The engine words most English errors. */
const ENGLISH = {
  ...textsOf('en'),
  ...Object.fromEntries(Object.entries(ERROR_MESSAGES).map(([code, text]) => [`error_${code}`, text])),
};

const keysWhere = (texts, isWrong) => Object.keys(texts).filter((key) => isWrong(texts[key], key));
const placeholdersOf = (text) => [...new Set(text.match(/\{[^{}]*\}/g))].sort().join();

describe.each(LANGUAGES.filter((language) => language !== 'en'))('the translation into %s', (language) => {
  const texts = textsOf(language);

  test('has every English text and every error', () => {
    expect(keysWhere(ENGLISH, (_, key) => !Object.hasOwn(texts, key))).toEqual([]);
  });

  test('has no other keys', () => {
    expect(keysWhere(texts, (_, key) => !Object.hasOwn(ENGLISH, key))).toEqual([]);
  });

  test('keeps the placeholders of the English texts', () => {
    const differs = (text, key) => Object.hasOwn(ENGLISH, key) && placeholdersOf(text) !== placeholdersOf(ENGLISH[key]);
    expect(keysWhere(texts, differs)).toEqual([]);
  });
});

describe.each(LANGUAGES)('the texts in %s', (language) => {
  const texts = textsOf(language);

  test('are not empty', () => {
    expect(keysWhere(texts, (text) => text.trim() === '')).toEqual([]);
  });

  test('name no flag, but for faults that only the command meets', () => {
    const shown = { ...ENGLISH, ...texts };
    expect(keysWhere(shown, (text) => / --\w/.test(text)).sort()).toEqual(['error_portBusy', 'error_storeBusy']);
  });

  test('have no $, which Chrome takes for a placeholder of its own', () => {
    expect(keysWhere(texts, (text) => text.includes('$'))).toEqual([]);
  });

  test('have no keys that differ only by case, which Chrome takes for one key', () => {
    const folded = Object.keys(texts).map((key) => key.toLowerCase());
    expect(folded.filter((key, index) => folded.indexOf(key) !== index)).toEqual([]);
  });

  test('name the language of their folder', () => {
    // A folder is named like pt_BR, and Intl needs pt-BR.
    expect(texts.language).toBe(language.replace('_', '-'));
  });

  test('have a description that fits the manifest', () => {
    expect(texts.description.length).toBeLessThanOrEqual(MAX_DESCRIPTION_LENGTH);
  });
});
