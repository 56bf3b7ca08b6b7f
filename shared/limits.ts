import { excerpt, fail } from './errors.ts';

export const MAX_TILES = 250;
export const MAX_WORD_TILES = 64;
export const MAX_WORDS = 20_000_000;
export const MAX_NAME_LENGTH = 100;

const MAX_MEGABYTES = 256;
/** The most that a word list or a dictionary may hold, after decompression. */
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

export function checkSize(bytes: number, limitMb = MAX_MEGABYTES): void {
  if (bytes > limitMb * 2 ** 20) fail('tooLarge', { limitMb });
}

export function checkWordCount(words: number): void {
  if (words > MAX_WORDS) fail('tooManyWords', { limit: MAX_WORDS });
}

/** Of the shortest word that a search is to list. */
export const MIN_LENGTH_RANGE = { min: 2, max: 12 };

export function checkMinLength(minLength: number): void {
  if (!Number.isInteger(minLength) || minLength < MIN_LENGTH_RANGE.min || minLength > MIN_LENGTH_RANGE.max)
    fail('badMinLength', { ...MIN_LENGTH_RANGE, value: excerpt(`${minLength}`) });
}

export function isName(name: string): boolean {
  return name.trim() !== '' && name.length <= MAX_NAME_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(name);
}

export function checkName(name: string): void {
  if (!isName(name)) fail('badName', { max: MAX_NAME_LENGTH });
}
