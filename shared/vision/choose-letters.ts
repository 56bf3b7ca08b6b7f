// From what each cell could be to what it is. A board has one case and is either upright or dice, which settles
// most of what a cell alone leaves open: I or l, N or Z, u or n.
import { extentOf, type Glyph, type Grid, median, ratio } from '../grids/glyph.ts';
import { type CellMatch, LETTER_DISTANCE } from './read-cell.ts';
import type { Form, Style } from './templates.ts';

export interface ReadGlyph extends Glyph {
  /** Whether it looks like a letter at all. */
  readonly isLetter: boolean;
  /** If it is uncertain, the likeliest letters, its own first. */
  readonly choices?: string[];
}

interface Manner {
  style: Style;
  turns: number;
}

const MANNERS: Manner[] = [
  { style: 'upper', turns: 1 },
  { style: 'lower', turns: 1 },
  { style: 'digit', turns: 1 },
  { style: 'upper', turns: 4 },
  { style: 'lower', turns: 4 },
];

/** With four turns to choose from, every cell finds a slightly nearer template by chance. */
const DICE_PENALTY = 0.008;
/** A cell is uncertain if it is further than this from its letter, or if another letter is nearly as close. */
const SURE_DISTANCE = 0.11;
const SURE_MARGIN = 0.014;
/** In pixels. Below this, a letter needs a wider margin, since a stroke may have vanished. */
const SMALL_LETTER = 20;
const MAX_CHOICES = 3;
/** Ink that is this many times larger or smaller than the board's letters is something else. */
const OTHER_SIZE = 2.3;

type Matches = readonly (readonly (CellMatch | undefined)[])[];

/** On a grid of digits, nothing is a letter. */
export function chooseLetters(matches: Matches, forms: readonly Form[]): Grid<ReadGlyph> {
  const inked = matches.flat().filter((match) => match !== undefined);
  const letters = inked.filter(({ nearest }) => nearest < LETTER_DISTANCE);
  const size = median((letters.length > 0 ? letters : inked).map(extentOf));
  const costOf = (manner: Manner) =>
    letters.reduce((sum, match) => sum + rank(match, manner, forms)[0].distance, 0) +
    (manner.turns > 1 ? DICE_PENALTY * letters.length : 0);
  const [{ manner }] = MANNERS.map((manner) => ({ manner, cost: costOf(manner) })).sort((a, b) => a.cost - b.cost);
  const areDigits = manner.style === 'digit';

  function glyphOf(match: CellMatch): ReadGlyph {
    const ranked = rank(match, areDigits ? MANNERS[0] : manner, forms);
    const [{ text, distance }, runnerUp] = ranked;
    const isClear = (runnerUp?.distance ?? 1) - distance > SURE_MARGIN * Math.max(1, SMALL_LETTER / size);
    const isSure = isClear && distance < SURE_DISTANCE && !match.isPartial && !areDigits;
    const choices = isSure ? undefined : ranked.slice(0, MAX_CHOICES).map((each) => each.text);
    const { x, y, width, height } = match;
    const isLetter = distance < LETTER_DISTANCE && !areDigits;
    return { x, y, width, height, size: extentOf(match), text, family: '', isFaded: false, isLetter, choices };
  }
  const fits = (match: CellMatch) => ratio(extentOf(match), size) < OTHER_SIZE;
  return matches.map((row) => row.map((match) => (match && fits(match) ? glyphOf(match) : undefined)));
}

/** Each text once, the nearest first. Even a board of small letters may write Qu with a capital. */
function rank({ distances }: CellMatch, { style, turns }: Manner, forms: readonly Form[]) {
  const nearest = new Map<string, number>();
  forms.forEach((form, index) => {
    if (form.style !== style && !(style === 'lower' && form.written === 'Qu')) return;
    let distance = nearest.get(form.text) ?? 1;
    for (let turn = 0; turn < turns; turn++) distance = Math.min(distance, distances[turn][index]);
    nearest.set(form.text, distance);
  });
  return [...nearest].map(([text, distance]) => ({ text, distance })).sort((a, b) => a.distance - b.distance);
}
