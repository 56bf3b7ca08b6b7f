// How common a language's words are, and which of them are offensive.
//
// The data is text, with a line for each word that it knows: the word, a space, its level as one digit of base 36, and
// `!` if it is offensive. The lines are sorted.
import { lineOf } from './sorted-lines.ts';

export const TOP_LEVEL = 35;
/** From here up, nearly every speaker knows a word. Level 0 is for one that the data lacks. */
export const COMMON_LEVEL = 11;

export interface WordFacts {
  readonly level: number;
  readonly isOffensive: boolean;
}

const UNKNOWN: WordFacts = { level: 0, isOffensive: false };

export class Commonness {
  readonly #text: string;

  /** Takes the text of one of the package's files in `commonness/`. */
  constructor(text: string) {
    this.#text = text;
  }

  /** The word is in capitals, as its dictionary gives it. */
  of(word: string): WordFacts {
    const line = lineOf(this.#text, word);
    return line ? { level: Number.parseInt(line[0], 36), isOffensive: line[1] === '!' } : UNKNOWN;
  }
}
