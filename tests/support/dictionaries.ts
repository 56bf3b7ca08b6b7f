import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { compileDictionary, loadDictionary } from '../../shared/index.ts';
import { builtInTileSet } from '../../shared/tiles/built-in.ts';
import { TileSet } from '../../shared/tiles/tile-set.ts';

export const ENGLISH_TILES = builtInTileSet('en');

/** Takes more steps than the default limit allows. */
export const HEAVY_BOARD = 'MMMSNSN\nMIMONOM\nSISIIII\nNINTATA\nTTETATI\nERERERO\nPRPRPRN';

export function tileSetOf(texts, { language = 'en', folds } = {}) {
  const tiles = texts.map((text, index) => ({ text, kind: 'consonant', points: index + 1, count: 1 }));
  return new TileSet({ name: 'test', language, tiles, folds });
}

export async function dictionaryOf(words, tileSet = ENGLISH_TILES) {
  const source = { words: typeof words === 'string' ? words.split(' ') : words };
  return (await compileDictionary([source], { tiles: tileSet, name: 'test' })).dictionary;
}

export function bundled(id) {
  return loadDictionary(readFileSync(`dist/extension/dictionaries/${id}.dawg`));
}

/** Compiles files that are given as { name: content }. */
export async function compileFiles(files, options = {}) {
  const sourcesOf = (given) => Object.entries(given).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  const { dictionary, report } = await compileDictionary(sourcesOf(files), {
    tiles: 'fr',
    ...options,
    exclude: sourcesOf(options.exclude ?? {}),
  });
  return {
    dictionary,
    report,
    words: [...dictionary.words()].join(' '),
    warnings: report.warnings.map(({ code }) => code),
  };
}

/** The error that an action throws. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('It did not throw.');
}

const UNUSED_TILES = Array.from({ length: 240 }, (_, index) => String.fromCodePoint(0x4e00 + index));

/**
 * An alphabet of any size in any order, and the few of its tiles that words and boards should use so that they meet.
 * CH and LL are single tiles whose letters are no tiles, so any string of these tiles splits back into the same ones.
 */
export const alphabets = fc
  .tuple(
    fc.shuffledSubarray(['A', 'B', 'Q', 'U', 'Ñ', 'Ж', 'CH', 'LL'], { minLength: 2, maxLength: 4 }),
    fc.constantFrom(0, 27, 29, 240),
    fc.nat(3),
  )
  .map(([used, padding, before]) => ({
    used,
    alphabet: [...used.slice(0, before), ...UNUSED_TILES.slice(0, padding), ...used.slice(before)],
  }));

export const wordsOver = (tiles, maxLength = 6) =>
  fc.array(fc.array(fc.constantFrom(...tiles), { minLength: 1, maxLength }), {
    minLength: 1,
    maxLength: 40,
    size: 'max',
  });

/** Words without a pattern, so that their graph is large too. */
export function manyWords(count) {
  const noise = createHash('shake256', { outputLength: count * 9 }).digest();
  const letters = Buffer.from(noise.map((byte) => 97 + (byte % 26))).toString('latin1');
  return Array.from({ length: count }, (_, index) => letters.slice(index * 9, index * 9 + 9));
}
