import { type Box, boundsOf } from '../grids/glyph.ts';
import { featuresOf } from './features.ts';
import { type Ink, type InkOptions, inkIn } from './ink.ts';
import type { Pixels, Region } from './regions.ts';
import type { Form, Templates } from './templates.ts';

/** What a cell's ink could be. Which case and which turns apply is decided later, for the whole board. */
export interface CellMatch extends Box {
  /** By quarter turn and then by form. */
  distances: number[][];
  nearest: number;
  /** The same, but to single letters alone. Any blurred word looks somewhat like Qu. */
  nearestLetter: number;
  /** Set when it resembled a letter only after some of its ink was left out. */
  isPartial: boolean;
}

/** A shape that is further than this from every template is no letter, or a badly cut one. */
export const LETTER_DISTANCE = 0.13;
/** One that is this near needs no second look. */
export const CLEAR_DISTANCE = 0.085;
/** Leaving ink out must gain this much, or Ñ would be read as N. */
const PARTIAL_PENALTY = 0.05;

const PLAIN: InkOptions = { tileShare: 0.72, threshold: 100 };
const WITH_HAIRLINES: InkOptions = { tileShare: 0.72, threshold: 50 };
/** For a shaded tile, and for one that is small in its cell. */
const FALLBACKS: InkOptions[] = [
  { tileShare: 0.72, threshold: 160 },
  { tileShare: 0.45, threshold: 115 },
];

/** Undefined for a cell that is blank or holds text. */
export function matchCell(image: Pixels, cell: Box, templates: Templates): CellMatch | undefined {
  const plain = inkIn(image, cell, PLAIN);
  if (plain?.isText) return undefined;
  let best = plain && matchInk(plain, templates);
  for (const options of [WITH_HAIRLINES, ...FALLBACKS]) {
    const isClear = best !== undefined && costOf(best) < CLEAR_DISTANCE;
    const ink = isClear && options !== WITH_HAIRLINES ? undefined : inkIn(image, cell, options);
    if (!ink || ink.isText) continue;
    if (best && isClear && !isScrapOf(best, ink.placeOf([ink.body]))) continue;
    const match = matchInk(ink, templates);
    if (!best || isBetter(match, best)) best = match;
  }
  return best;
}

export function hasInk(image: Pixels, cell: Box): boolean {
  return inkIn(image, cell, PLAIN) !== undefined;
}

/** A letter that has lost its thin strokes is often a fine I or L, so the whole one wins if it is a letter at all. */
function isBetter(match: CellMatch, than: CellMatch): boolean {
  if (isScrapOf(than, match) && match.nearest < LETTER_DISTANCE) return true;
  if (isScrapOf(match, than) && than.nearest < LETTER_DISTANCE) return false;
  return costOf(match) < costOf(than);
}

function isScrapOf(part: Box, whole: Box): boolean {
  return part.width * part.height < whole.width * whole.height * 0.6;
}

function costOf({ nearest, isPartial }: CellMatch): number {
  return nearest + (isPartial ? PARTIAL_PENALTY : 0);
}

function matchInk(ink: Ink, templates: Templates): CellMatch {
  function match(pieces: Region[], onlyTurn?: number): CellMatch {
    const distances = templates
      .distancesTo(featuresOf(ink.planeOf(pieces), boundsOf(pieces)))
      .map((byForm, turn) => ((onlyTurn ?? turn) === turn ? byForm : byForm.fill(1)));
    const nearestOf = templates.forms.map((_, form) => Math.min(...distances.map((byForm) => byForm[form])));
    const ofLetters = nearestOf.filter((_, form) => isOneLetter(templates.forms[form]));
    const [nearest, nearestLetter] = [Math.min(...nearestOf), Math.min(...ofLetters)];
    return { ...ink.placeOf(pieces), distances, nearest, nearestLetter, isPartial: false };
  }

  const { body, companions } = ink;
  const readings = [match([body, ...companions])];
  const underline = companions.find((piece) => isUnderline(piece, body));
  if (underline) {
    const letter = [body, ...companions.filter((piece) => piece !== underline)];
    readings.push(match(letter, turnToBottom(underline, body)));
  } else if (companions.length > 0 && readings[0].nearest > CLEAR_DISTANCE) {
    readings.push({ ...match([body]), isPartial: true });
  }
  return readings.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
}

const isOneLetter = ({ text, style }: Form) => style !== 'digit' && [...text].length === 1;

/** A solid bar along one side of the letter. */
function isUnderline(bar: Region, body: Region): boolean {
  const isFlat = bar.width > bar.height;
  const [length, thickness, side] = isFlat ? [bar.width, bar.height, body.width] : [bar.height, bar.width, body.height];
  const isAlongSide = isFlat === Math.abs(bar.y - body.y) > Math.abs(bar.x - body.x);
  return isAlongSide && length > side * 0.55 && length > thickness * 3 && bar.area > length * thickness * 0.7;
}

/** How many quarter turns clockwise bring the underline to the bottom. */
function turnToBottom(underline: Region, body: Region): number {
  if (underline.width > underline.height) return underline.y > body.y ? 0 : 2;
  return underline.x > body.x ? 1 : 3;
}
