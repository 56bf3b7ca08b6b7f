// What English words are about, for telling which of them belong together.
//
// The data is made from WordNet by scripts/lib/themes.mjs. It is sorted text, with a line for each word, name or phrase:
// its letters, a space, N if it is a noun or else a dash, a digit each for `starts` and `ends`, and then its topics, the most telling first. A topic is a word
// of its definitions or a kind that it belongs to, numbered by three digits of base 36.
import { primaryLanguageOf } from '../../bundled.ts';
import { lineOf } from '../../sorted-lines.ts';

/** Relative to the built extension. Undefined for a language that there is no data for. */
export function themesPath(language: string): string | undefined {
  return primaryLanguageOf(language) === 'en' ? 'themes/en.txt' : undefined;
}

export interface Meaning {
  readonly isNoun: boolean;
  /** How many of WordNet's phrases start and end with it, as a power of 2. */
  readonly starts: number;
  readonly ends: number;
  /** Set for a word that is known only as a form of another. */
  readonly ending?: 's' | 'other';
  /** By topic, its weight. Their squares add up to at most 1. */
  readonly topics: ReadonlyMap<string, number>;
}

const TOPIC_DIGITS = 3;

/** Each is tried in turn. */
const ENDINGS: [RegExp, string, Meaning['ending']][] = [
  [/$/, '', undefined],
  [/S$/, '', 's'],
  [/ES$/, '', 's'],
  [/IES$/, 'Y', 's'],
  [/VES$/, 'F', 's'],
  [/(ED|ING|ER|EST)$/, 'E', 'other'],
  [/(ED|ING|ER|EST)$/, '', 'other'],
  [/(.)\1(ED|ING|ER|EST)$/, '$1', 'other'],
  [/I(ED|ER|EST)$/, 'Y', 'other'],
];

export class Themes {
  readonly #text: string;

  /** Takes the text of the package's `themes/en.txt`. */
  constructor(text: string) {
    this.#text = text;
  }

  /** @internal The word is in capitals. */
  of(word: string): Meaning | undefined {
    for (const [pattern, base, ending] of ENDINGS) {
      const line = pattern.test(word) ? lineOf(this.#text, word.replace(pattern, base)) : undefined;
      if (line === undefined) continue;
      const topics = new Map<string, number>();
      for (let at = 3; at < line.length; at += TOPIC_DIGITS)
        topics.set(line.slice(at, at + TOPIC_DIGITS), weightAt(topics.size));
      return { isNoun: line[0] === 'N', starts: Number(line[1]), ends: Number(line[2]), ending, topics };
    }
    return undefined;
  }
}

const weightAt = (place: number) => 0.75 / Math.sqrt(place + 6);

/** From 0 to 1. One shared topic says much, and each further one less. */
export function relatedness(a: Meaning | undefined, b: Meaning | undefined): number {
  if (!a || !b) return 0;
  let shared = 0;
  for (const [topic, weight] of a.topics) shared += weight * (b.topics.get(topic) ?? 0);
  return Math.sqrt(Math.min(shared, CLOSEST) / CLOSEST);
}

/** Words that share more than this are mostly forms of one word, which no puzzle has two of. */
const CLOSEST = 0.25;
