// The shapes of a dictionary's letters, drawn in each font. Nothing is trained, so any alphabet serves.
import { type Box, boundsOf } from '../../grids/glyph.ts';
import { drawingContext } from './decode.ts';
import type { Font } from './fonts.ts';
import { findRegions, type Plane } from './regions.ts';
import { SHAPE_SIZE, type Shape, shapeOf, turned } from './shape.ts';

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

/** The faces of dice that have two letters. */
const PAIRS = ['QU', 'TH', 'HE', 'IN', 'ER', 'AN'];
/** Their underline is usually a piece of its own, but in small or heavy type it runs into the letter. */
const UNDERLINED = ['M', 'N', 'W', 'Z'];
/** A large alphabet is drawn in fewer fonts, so that reading takes about as long. */
const MAX_TEMPLATES = 2400;
const FONT_PIXELS = 40;
const [WIDTH, HEIGHT, BASELINE] = [112, 72, 50];

export class Templates {
  readonly forms: Form[];
  readonly #fontCount: number;
  /** By form, then by font. */
  readonly #shapes: Float32Array;

  constructor(alphabet: Alphabet, allFonts: readonly Font[]) {
    this.forms = formsOf(alphabet);
    const stride = Math.ceil((this.forms.length * allFonts.length) / MAX_TEMPLATES);
    // Fonts come in pairs of weights, and an odd stride takes some of each.
    const fonts = allFonts.filter((_, index) => index % (stride | 1) === 0);
    this.#fontCount = fonts.length;
    this.#shapes = new Float32Array(this.forms.length * fonts.length * SHAPE_SIZE);
    const context = drawingContext(WIDTH, HEIGHT);
    context.textAlign = 'center';
    fonts.forEach(({ weight, families }, font) => {
      context.font = `${weight} ${FONT_PIXELS}px ${families}`;
      this.forms.forEach((form, index) => {
        const { plane, bounds } = draw(form, context);
        if (bounds) this.#shapes.set(shapeOf(plane, bounds), (index * fonts.length + font) * SHAPE_SIZE);
      });
    });
  }

  /**
   * By quarter turn and then by form, how unlike the shape is to the nearest font's: from 0 for the same, to 1.
   * This is where the time goes, so one pass over the templates serves all four turns.
   */
  distancesTo(shape: Shape): number[][] {
    const once = turned(shape);
    const twice = turned(once);
    const thrice = turned(twice);
    const shapes = this.#shapes;
    const distances = [0, 1, 2, 3].map(() => this.forms.map(() => 1));
    for (let start = 0, template = 0; start < shapes.length; start += SHAPE_SIZE, template++) {
      let [a, b, c, d] = [1, 1, 1, 1];
      for (let index = 0; index < SHAPE_SIZE; index++) {
        const value = shapes[start + index];
        a -= value * shape[index];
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

function draw(form: Form, context: OffscreenCanvasRenderingContext2D): { plane: Plane; bounds?: Box } {
  context.clearRect(0, 0, WIDTH, HEIGHT);
  context.fillText(form.written, WIDTH / 2, BASELINE);
  if (form.isUnderlined) {
    const { width } = context.measureText(form.written);
    context.fillRect((WIDTH - width) / 2, BASELINE + 1, width, FONT_PIXELS * 0.08);
  }
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  const values = new Uint8Array(WIDTH * HEIGHT);
  for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = data[pixel * 4 + 3];
  const plane = { width: WIDTH, height: HEIGHT, values };
  const { regions } = findRegions(plane, 100);
  return { plane, bounds: regions.length > 0 ? boundsOf(regions) : undefined };
}
