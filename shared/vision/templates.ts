// The shapes of a dictionary's letters, drawn in each font. Nothing is trained, so any alphabet serves.
import { boundsOf } from '../grids/glyph.ts';
import { FEATURE_COUNT, type Features, featuresOf, turned } from './features.ts';
import { findRegions, type Plane } from './regions.ts';

export interface Alphabet {
  /** In capitals. */
  letters: readonly string[];
  language: string;
}

export type Style = 'upper' | 'lower' | 'digit';

/** One way to write a cell, such as "q". */
export interface Form {
  /** The cell's text, in capitals. */
  text: string;
  written: string;
  style: Style;
  isUnderlined?: boolean;
}

/** Draws a form in one font, as the amount of ink in each pixel. It is all that the recogniser needs of its platform. */
export type Font = (form: Form) => Plane;

/** The faces of dice that have two letters. */
const PAIRS = ['QU', 'TH', 'HE', 'IN', 'ER', 'AN'];
/** Their underline is usually a piece of its own, but in small or heavy type it runs into the letter. */
const UNDERLINED = ['M', 'N', 'W', 'Z'];
/** A large alphabet is drawn in fewer fonts, so that reading takes about as long. */
const MAX_TEMPLATES = 2400;
const INK_THRESHOLD = 100;

export class Templates {
  readonly forms: Form[];
  readonly #fontCount: number;
  /** By form, then by font. */
  readonly #drawn: Float32Array;

  constructor(alphabet: Alphabet, allFonts: readonly Font[]) {
    this.forms = formsOf(alphabet);
    const stride = Math.ceil((this.forms.length * allFonts.length) / MAX_TEMPLATES);
    // Fonts come in pairs of weights, and an odd stride takes some of each.
    const fonts = allFonts.filter((_, index) => index % (stride | 1) === 0);
    this.#fontCount = fonts.length;
    this.#drawn = new Float32Array(this.forms.length * fonts.length * FEATURE_COUNT);
    fonts.forEach((draw, font) => {
      this.forms.forEach((form, index) => {
        const plane = draw(form);
        const { regions } = findRegions(plane, INK_THRESHOLD);
        const start = (index * fonts.length + font) * FEATURE_COUNT;
        if (regions.length > 0) this.#drawn.set(featuresOf(plane, boundsOf(regions)), start);
      });
    });
  }

  /**
   * By quarter turn and then by form, how unlike the shape is to the nearest font's: from 0 for the same, to 1.
   * This is where the time goes, so one pass over the templates serves all four turns.
   */
  distancesTo(features: Features): number[][] {
    const once = turned(features);
    const twice = turned(once);
    const thrice = turned(twice);
    const drawn = this.#drawn;
    const distances = [0, 1, 2, 3].map(() => this.forms.map(() => 1));
    for (let start = 0, template = 0; start < drawn.length; start += FEATURE_COUNT, template++) {
      let [a, b, c, d] = [1, 1, 1, 1];
      for (let index = 0; index < FEATURE_COUNT; index++) {
        const value = drawn[start + index];
        a -= value * features[index];
        b -= value * once[index];
        c -= value * twice[index];
        d -= value * thrice[index];
      }
      const form = Math.floor(template / this.#fontCount);
      for (const [turn, distance] of [a, b, c, d].entries())
        distances[turn][form] = Math.min(distances[turn][form], distance);
    }
    return distances;
  }
}

function formsOf({ letters, language }: Alphabet): Form[] {
  const pairs = PAIRS.filter((pair) => [...pair].every((letter) => letters.includes(letter)));
  const forms = [...new Set([...letters, ...pairs])].flatMap((text): Form[] => {
    const small = text.toLocaleLowerCase(language);
    const titled = text[0] + small.slice(1);
    const isDieFace = text !== 'QU' && !letters.includes(text);
    return [
      ...[...new Set(isDieFace ? [titled] : [text, titled])].map(
        (written): Form => ({ text, written, style: 'upper' }),
      ),
      ...(isDieFace ? [] : [{ text, written: small, style: 'lower' } as const]),
      ...(UNDERLINED.includes(text) ? [{ text, written: text, style: 'upper', isUnderlined: true } as const] : []),
    ];
  });
  return [...forms, ...[...'0123456789'].map((text): Form => ({ text, written: text, style: 'digit' }))];
}
