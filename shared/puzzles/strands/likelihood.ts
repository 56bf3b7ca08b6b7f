// How unlikely a word or a whole solution is, as a cost: about minus the logarithm of its chance. The weights were
// fitted to real puzzles, as docs/strands.md says.
import type { Commonness } from '../../commonness.ts';
import type { Piece } from './pieces.ts';
import type { Spangram } from './spangram.ts';
import { type Meaning, relatedness, type Themes } from './themes.ts';

export const MIN_THEME_LETTERS = 4;

const WEIGHTS = {
  // A theme word.
  theme: 9.5,
  fourLetters: 0.6,
  perRareLevel: 0.23,
  perMiddlingLevel: 0.17,
  endsInS: 2.4,
  inflected: 2.3,
  noNoun: 0.6,
  byClue: -5,
  // A part of a spangram.
  part: 8.4,
  partPerRareLevel: 0.2,
  partPerMiddlingLevel: 0.3,
  shortPartPerLevel: 0.1,
  perPartCell: 0.1,
  loneLetter: 8.2,
  linkWord: -1.3,
  partByClue: -7,
  // A whole spangram.
  oneWord: -2.3,
  phrase: -6,
  perStart: -0.1,
  perEnd: -0.3,
  innerPlural: 4,
  shortEnd: 2,
  perCellTooMany: 0.7,
  // Words together.
  bySpangram: -1.4,
  byEachOther: -5,
  likeEndings: -0.55,
  likeKinds: -0.2,
  // It counts only where their number isn't known.
  perWord: -1.6,
};

export interface Knowledge {
  readonly commonness?: Commonness;
  readonly themes?: Themes;
  readonly clue?: string;
  /** The user's own words, which count as common. */
  readonly added?: readonly string[];
}

/** Levels of commonness. Below the first a word is rare, and above the second it is no likelier for being commoner. */
const [MIDDLING, EVERYDAY] = [17, 28];
const SHORT_WORDS_LEVEL = 35;
const USUAL_SPANGRAM_CELLS = 13;
/** The words that join an English phrase. */
const LINK_WORDS = new Set('A I AN AND AT BY FOR IN IT ME MY OF ON THE TO UP WITH YOU YOUR'.split(' '));

export class Likelihood {
  readonly #knowledge: Knowledge;
  readonly #clue: Meaning[];
  readonly #meanings = new Map<string, Meaning | undefined>();

  constructor(knowledge: Knowledge) {
    this.#knowledge = knowledge;
    const words = knowledge.clue?.toUpperCase().match(/[A-Z]{3,}/g) ?? [];
    this.#clue = words.flatMap((word) => this.#meaningOf(word) ?? []);
  }

  ofWord(word: string, size: number): Pick<Piece, 'asTheme' | 'asPart'> {
    const link = LINK_WORDS.has(word) ? WEIGHTS.linkWord : 0;
    if (size === 1) return { asTheme: Infinity, asPart: WEIGHTS.loneLetter + link };
    const { commonness, themes, added } = this.#knowledge;
    const level = added?.includes(word) ? EVERYDAY : (commonness?.of(word).level ?? MIDDLING);
    const rarity = Math.max(0, MIDDLING - level);
    const middling = EVERYDAY - Math.min(EVERYDAY, Math.max(MIDDLING, level));
    const meaning = this.#meaningOf(word);
    const isInflected = meaning?.ending === 'other';
    const toClue = closest(meaning, this.#clue);
    const asPart =
      WEIGHTS.part +
      WEIGHTS.partPerRareLevel * rarity +
      WEIGHTS.partPerMiddlingLevel * middling +
      (size < MIN_THEME_LETTERS ? WEIGHTS.shortPartPerLevel * (SHORT_WORDS_LEVEL - level) : 0) +
      WEIGHTS.perPartCell * size +
      WEIGHTS.partByClue * toClue +
      link;
    const asTheme =
      WEIGHTS.theme +
      WEIGHTS.perRareLevel * rarity +
      WEIGHTS.perMiddlingLevel * middling +
      (size === MIN_THEME_LETTERS ? WEIGHTS.fourLetters : 0) +
      (meaning?.ending === 's' ? WEIGHTS.endsInS : 0) +
      (isInflected ? WEIGHTS.inflected : 0) +
      (themes && !meaning?.isNoun ? WEIGHTS.noNoun : 0);
    return { asTheme: size < MIN_THEME_LETTERS ? Infinity : asTheme + WEIGHTS.byClue * toClue, asPart };
  }

  /** What a solution costs besides its pieces. */
  ofWhole(words: readonly Piece[], { parts, path }: Spangram): number {
    const meanings = words.map(({ word }) => this.#meaningOf(word));
    const phrase = parts.length > 1 ? this.#meaningOf(parts.map(({ word }) => word).join('')) : undefined;
    const title = [phrase, ...parts.map(({ word, size }) => (size > 2 ? this.#meaningOf(word) : undefined))];
    const plurals = meanings.filter((meaning) => meaning?.ending === 's').length;
    const nouns = meanings.filter((meaning) => meaning?.isNoun).length;
    let cost =
      WEIGHTS.perCellTooMany * Math.max(0, path.length - USUAL_SPANGRAM_CELLS) +
      (parts.length === 1 ? WEIGHTS.oneWord : this.#ofPhrase(parts)) +
      (phrase ? WEIGHTS.phrase : 0) +
      WEIGHTS.perWord * words.length +
      WEIGHTS.likeKinds * (nouns - meanings.length / 2) ** 2 +
      WEIGHTS.likeEndings * plurals * (plurals - 1);
    for (const [index, meaning] of meanings.entries()) {
      const others = meanings.filter((_, other) => words[other].word !== words[index].word);
      cost += WEIGHTS.bySpangram * closest(meaning, title);
      for (const other of others) cost += (WEIGHTS.byEachOther * relatedness(meaning, other)) / others.length;
    }
    return cost;
  }

  /** Whether its words stand where such words do. */
  #ofPhrase(parts: readonly Piece[]): number {
    const meanings = parts.map(({ word }) => this.#meaningOf(word));
    return (
      WEIGHTS.perStart * (meanings[0]?.starts ?? 0) +
      WEIGHTS.perEnd * (meanings.at(-1)?.ends ?? 0) +
      WEIGHTS.innerPlural * meanings.slice(0, -1).filter((meaning) => meaning?.ending === 's').length +
      (parts[parts.length - 1].size < MIN_THEME_LETTERS ? WEIGHTS.shortEnd : 0)
    );
  }

  #meaningOf(word: string): Meaning | undefined {
    if (!this.#meanings.has(word)) this.#meanings.set(word, this.#knowledge.themes?.of(word));
    return this.#meanings.get(word);
  }
}

function closest(meaning: Meaning | undefined, others: readonly (Meaning | undefined)[]): number {
  return Math.max(0, ...others.map((other) => relatedness(meaning, other)));
}
