// How a cell is written with its bonuses and its own value, as in `CH:9:2W`, and how special tiles are.
import { groupBy } from '../collections.ts';

export const WILDCARD = '?';
export const BONUSES = ['2L', '3L', '4L', '2W', '3W', '4W'] as const;
export type Bonus = (typeof BONUSES)[number];

export interface MarkedCell {
  /** Such as `T`, `A|O`, `?`, `RE-` or `-ER`. */
  readonly letters: string;
  readonly value?: number;
  /** At most one for the letter and one for the word. */
  readonly bonuses: readonly Bonus[];
}

const LETTERS = String.raw`\p{L}[\p{L}\p{M}·]*`;
const WRITTEN_CELL = new RegExp(String.raw`^(\.|\?|-${LETTERS}|${LETTERS}(-|(\|${LETTERS})*))(:\w+)*$`, 'u');

/** Whether it has the form of one cell, whatever its letters and marks. */
export function looksLikeCell(text: string): boolean {
  return WRITTEN_CELL.test(text);
}

/** `DL` is `2L`, and so on. */
export function bonusNamed(name: string): Bonus | undefined {
  const plain = name.toUpperCase().replace(/^[DTQ]/, (letter) => `${2 + 'DTQ'.indexOf(letter)}`);
  return BONUSES.find((bonus) => bonus === plain);
}

/** A digit steps through its two bonuses and none, which is null. Undefined for any other key. */
export function nextBonusBy(key: string, bonuses: readonly Bonus[] = []): Bonus | null | undefined {
  const ofDigit = BONUSES.filter((bonus) => bonus[0] === key);
  return ofDigit.length > 0 ? (ofDigit[ofDigit.findIndex((bonus) => bonuses.includes(bonus)) + 1] ?? null) : undefined;
}

export function lettersIn(written: string): string {
  return written.includes(':', 1) ? written.slice(0, written.indexOf(':', 1)) : written;
}

/** Undefined if a mark is unknown, or says again what another has. */
export function splitMarks(written: string): MarkedCell | undefined {
  const [letters, ...marks] = written.split(':');
  const bonuses: Bonus[] = [];
  let value: number | undefined;
  for (const mark of marks) {
    const bonus = bonusNamed(mark);
    if (bonus && bonuses[0]?.[1] !== bonus[1] && bonuses.length < 2) bonuses.push(bonus);
    else if (value === undefined && /^\d{1,3}$/.test(mark)) value = Number(mark);
    else return undefined;
  }
  return { letters, value, bonuses };
}

export function joinMarks({ letters, value, bonuses }: MarkedCell): string {
  return [letters, ...(value === undefined ? [] : [value]), ...bonuses].join(':');
}

/** By how much the bonuses multiply the letter, or the word. */
export function factorOf(bonuses: readonly Bonus[], of: 'L' | 'W'): number {
  return Number(bonuses.find((bonus) => bonus[1] === of)?.[0] ?? 1);
}

const MAX_VALUE = 30;

/**
 * Tiles also show counters and their own numbers. Values are one small number on every tile, the same for the same
 * letter, not all alike, and no higher on the vowels than on the rest.
 */
export function areValues(shown: readonly { text: string; numbers: readonly number[] }[]): boolean {
  const tiles = shown.map(({ text, numbers }) => ({ text, numbers, value: numbers[0] }));
  if (tiles.some(({ numbers, value }) => numbers.length !== 1 || value > MAX_VALUE)) return false;
  const agree = [...groupBy(tiles, ({ text }) => text).values()].every((same) =>
    same.every(({ value }) => value === same[0].value),
  );
  const meanOf = (some: typeof tiles) => some.reduce((sum, { value }) => sum + value, 0) / some.length;
  const distinct = new Set(tiles.map(({ value }) => value)).size;
  return (
    agree &&
    distinct > 1 &&
    distinct < tiles.length &&
    !(meanOf(tiles.filter(({ text }) => /^[AEIO]$/.test(text))) > meanOf(tiles))
  );
}
