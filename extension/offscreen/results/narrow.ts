import type { View } from '../../messaging/view.ts';
import type { IndexedWord, WordIndex } from './word-index.ts';

type Order = (a: IndexedWord, b: IndexedWord) => number;

const byAlphabet: Order = (a, b) => Number(a.key > b.key) - Number(a.key < b.key);
export const byLength: Order = (a, b) => b.letters - a.letters || byAlphabet(a, b);
const byScore: Order = (a, b) => (b.score ?? 0) - (a.score ?? 0) || byLength(a, b);
const ORDERS: Record<View['sort'], Order> = { length: byLength, score: byScore, alphabet: byAlphabet };

export interface Narrowed {
  /** Every word that the user hasn't hidden. */
  all: readonly IndexedWord[];
  /** Before the filter by cell, so that each cell can show what choosing it would leave. */
  onAnyCell: readonly IndexedWord[];
  /** Likewise, before the filter by length. */
  ofAnyLength: readonly IndexedWord[];
  listed: readonly IndexedWord[];
}

export interface WordSets {
  hidden: readonly string[];
  /** Given only when the list is to be narrowed to them. */
  common?: ReadonlySet<string>;
}

/** The view's text must be folded already. Under a filter by cell, each word has a path by that cell. */
export function narrow(index: WordIndex, { text, length, cell, sort }: View, { hidden, common }: WordSets): Narrowed {
  const isHidden = new Set(hidden);
  const all = index.words.filter(({ word }) => !isHidden.has(word));
  const matching = all.filter(({ word }) => word.includes(text) && (!common || common.has(word)));
  const ofAnyLength = cell
    ? matching.flatMap((found) => {
        const path = index.pathBy(found, cell);
        return path ? { ...found, path } : [];
      })
    : matching;
  const hasLength = ({ letters }: IndexedWord) => !length || letters === length;
  return {
    all,
    onAnyCell: matching.filter(hasLength),
    ofAnyLength,
    listed: ofAnyLength.filter(hasLength).sort(ORDERS[sort]),
  };
}
