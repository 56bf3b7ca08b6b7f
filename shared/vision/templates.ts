// The shapes that an alphabet's letters may have, and which of them some ink is most like.

import { primaryLanguageOf } from '../bundled.ts';
import { onceEach } from '../collections.ts';
import { charactersOf } from '../tiles/folding.ts';
import { type Features, turned } from './features.ts';
import { labelsOf } from './labels.ts';
import { AXES, DIE_FACES, type LetterShapes, type Projected, UNDERLINED } from './letter-shapes.ts';

export interface Alphabet {
  /** In capitals. */
  letters: readonly string[];
  language: string;
}

export type Style = 'upper' | 'lower' | 'digit' | 'label';

export interface Guess {
  /** In capitals. */
  readonly text: string;
  /** How unlike the ink it is. Up to `CLEAR` needs no second look, and beyond `LETTER` the ink is something else. */
  readonly cost: number;
}

export const CLEAR = 0.9;
export const LETTER = 1.6;
/** No comparison is carried on past this. */
export const HOPELESS = 2.6;

/** For a letter that the shapes lack: its features in whatever fonts the platform has. */
export type DrawLetter = (written: string) => Features[];

interface Form {
  text: string;
  written: string;
  /** Font after font. */
  shapes: Float32Array;
}

export class Templates {
  readonly alphabet: Alphabet;
  readonly shapes: LetterShapes;
  /** The letters that can't be recognised. */
  readonly missing: string[];
  /** How many times it has guessed, which is a measure of time that is the same on every machine. */
  work = 0;
  readonly #forms: Record<Style, Form[]>;
  readonly #accented: Set<string>;
  readonly #projected = onceEach((_: Features): Projected[] => []);

  constructor(alphabet: Alphabet, shapes: LetterShapes, draw?: DrawLetter) {
    const letters = [...new Set(alphabet.letters.flatMap(charactersOf))].filter((text) => /[\p{L}\p{N}]/u.test(text));
    function formOf(written: string, text: string): Form | [] {
      const drawn = () => draw?.(written).flatMap((features) => [...shapes.project(features).along]) ?? [];
      const own = shapes.of(written) ?? Float32Array.from(drawn());
      return own.length > 0 ? { text, written, shapes: own } : [];
    }
    const specials = [...DIE_FACES, ...UNDERLINED].flatMap((written) => {
      const text = written.replace('_', '').toUpperCase();
      return [...text].every((letter) => letters.includes(letter)) ? formOf(written, text) : [];
    });
    const small = letters.flatMap((text) => formOf(text.toLocaleLowerCase(alphabet.language), text));
    this.#forms = {
      upper: [...letters.flatMap((text) => formOf(text, text)), ...specials],
      lower: [...small, ...specials.filter(({ written }) => written === 'Qu')],
      digit: [...'0123456789'].flatMap((text) => formOf(text, text)),
      label: [...labelsOf(primaryLanguageOf(alphabet.language))].flatMap(([written, bonus]) => formOf(written, bonus)),
    };
    this.alphabet = alphabet;
    this.shapes = shapes;
    this.missing = letters.filter((letter) => !this.#forms.upper.some(({ text }) => text === letter));
    this.#accented = new Set(letters.map((text) => text.normalize('NFD')).flatMap((text) => (text[1] ? text[0] : [])));
  }

  /** Whether an accent would make another of the alphabet's letters out of it. */
  takesAccent(text: string): boolean {
    return this.#accented.has(text);
  }

  /** The likeliest first, with the ink turned clockwise by so many quarters. An underlined form ends in `_`. */
  guess(features: Features, style: Style, turn = 0): (Guess & { written: string })[] {
    this.work++;
    const byTurn = this.#projected(features);
    byTurn[turn] ??= this.shapes.project(Array.from({ length: turn }).reduce<Features>(turned, features));
    const { along, rest } = byTurn[turn];
    let best = HOPELESS;
    const guesses = this.#forms[style].map(({ text, written, shapes }) => {
      const cost = rest + nearest(along, shapes, Math.min(HOPELESS, best + 1) - rest);
      best = Math.min(best, cost);
      return { text, written, cost };
    });
    return guesses.sort((a, b) => a.cost - b.cost);
  }
}

/** The least squared distance, or `limit`. This is where the time goes, so a shape is left as soon as it is too far. */
function nearest(along: Float32Array, shapes: Float32Array, limit: number): number {
  let least = limit;
  for (let start = 0; start < shapes.length; start += AXES) {
    let sum = 0;
    for (let axis = 0; axis < AXES && sum < least; axis += 4) {
      const a = along[axis] - shapes[start + axis];
      const b = along[axis + 1] - shapes[start + axis + 1];
      const c = along[axis + 2] - shapes[start + axis + 2];
      const d = along[axis + 3] - shapes[start + axis + 3];
      sum += a * a + b * b + c * c + d * d;
    }
    if (sum < least) least = sum;
  }
  return least;
}

/** Each text once, the likeliest first. */
export function ranked(guesses: readonly Guess[]): Guess[] {
  const byText = new Map<string, Guess>();
  for (const guess of guesses)
    if (guess.cost < (byText.get(guess.text)?.cost ?? Infinity)) byText.set(guess.text, guess);
  return [...byText.values()].sort((a, b) => a.cost - b.cost);
}

export const costOf = (text: string, guesses: readonly Guess[]) =>
  guesses.find((guess) => guess.text === text)?.cost ?? HOPELESS;

export const dearer = (guesses: readonly Guess[], by: number): Guess[] =>
  guesses.map(({ text, cost }) => ({ text, cost: cost + by }));
