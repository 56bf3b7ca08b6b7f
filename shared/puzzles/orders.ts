// The orders that need nothing but the answers, for any kind to offer.
import type { Answer, Order } from './kind.ts';

type Comparison = (a: Answer, b: Answer) => number;

const alphabetFirst: Comparison = (a, b) => Number(a.tiles > b.tiles) - Number(a.tiles < b.tiles);
const longestFirst: Comparison = (a, b) => b.letters - a.letters || alphabetFirst(a, b);
const bestFirst: Comparison = (a, b) => (b.score ?? 0) - (a.score ?? 0) || longestFirst(a, b);

export const byAlphabet: Order = (answers) => answers.toSorted(alphabetFirst);
export const byLength: Order = (answers) => answers.toSorted(longestFirst);
export const byScore: Order = (answers) => answers.toSorted(bestFirst);
