// How common a language's words are, and which of them are offensive.
//
// The data is text, with a line for each word that it knows: the word, a space, its level as one digit of base 36, and
// `!` if it is offensive. The lines are sorted by UTF-16 code and searched by halving, so that loading parses nothing.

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
    const text = this.#text;
    const key = `${word} `;
    for (let [low, high] = [0, text.length]; low < high; ) {
      const start = Math.max(low, text.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1);
      const head = text.slice(start, start + key.length);
      if (head === key)
        return {
          level: Number.parseInt(text[start + key.length], 36),
          isOffensive: text[start + key.length + 1] === '!',
        };
      if (head > key) high = start;
      else low = text.indexOf('\n', start) + 1 || high;
    }
    return UNKNOWN;
  }
}
