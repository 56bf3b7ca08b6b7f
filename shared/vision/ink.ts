// Tells a cell's letter from its tile, its border and the numbers in its corners.

import { type Box, boundsOf, contains, extentOf } from '../grids/glyph.ts';
import type { Pixels } from './regions.ts';
import { findRegions, type Plane, type Region } from './regions.ts';

/** A larger cell is scaled down, since its letter gains nothing from more pixels. */
const MAX_CELL_PIXELS = 160;
/** As a distance between colours. A cell with less in its middle is blank. */
const MIN_CONTRAST = 20;
const MIN_LETTER_PIXELS = 5;

export interface InkOptions {
  /** The share of the cell's width, around its centre, that is taken to be mostly tile. */
  tileShare: number;
  /** How much of the letter's colour, from 0 to 255, makes a pixel part of it. */
  threshold: number;
}

export interface Ink {
  /** The largest piece of the letter. */
  body: Region;
  /** Whether it stands in a word, and so is no cell's letter. */
  isText: boolean;
  /** The pieces that may belong with it: an accent, a dot, an underline, or the u of Qu. */
  companions: Region[];
  /** How much ink each pixel has, with all but these pieces rubbed out. */
  planeOf(pieces: readonly Region[]): Plane;
  /** Where the pieces are in the whole image. */
  placeOf(pieces: readonly Region[]): Box;
}

interface Patch {
  width: number;
  height: number;
  /** Red, green and blue for each pixel. */
  colours: Uint8Array;
}

export function inkIn(image: Pixels, cell: Box, { tileShare, threshold }: InkOptions): Ink | undefined {
  const step = Math.ceil(extentOf(cell) / MAX_CELL_PIXELS);
  const [left, top] = [Math.round(cell.x - cell.width / 2), Math.round(cell.y - cell.height / 2)];
  const patch = cut(image, left, top, Math.round(cell.width / step), Math.round(cell.height / step), step);
  const plane = Math.min(patch.width, patch.height) > MIN_LETTER_PIXELS ? inkAmounts(patch, tileShare) : undefined;
  if (!plane) return undefined;
  const { regions, labels } = findRegions(plane, threshold);
  const inner = regions.filter((region) => !touchesEdge(region, plane) && !isBorder(region, regions, plane));
  const middle = { x: plane.width / 2, y: plane.height / 2, width: plane.width * 0.55, height: plane.height * 0.55 };
  const [body] = inner
    .filter((region) => contains(middle, region) && extentOf(region) >= MIN_LETTER_PIXELS)
    .sort((a, b) => bulkOf(b) - bulkOf(a));
  if (!body) return undefined;
  return {
    body,
    isText: isInWord(body, regions),
    companions: inner.filter((region) => region !== body && belongsWith(body, region)),
    planeOf: (pieces) => only(pieces, plane, labels),
    placeOf(pieces) {
      const { x, y, width, height } = boundsOf(pieces);
      return { x: left + x * step, y: top + y * step, width: width * step, height: height * step };
    },
  };
}

/** Each pixel is the mean of `step` by `step` of the image's. Beyond its edge, the image repeats its last pixel. */
function cut(image: Pixels, left: number, top: number, width: number, height: number, step: number): Patch {
  const { data, width: imageWidth, height: imageHeight } = image;
  const sums = new Uint32Array(width * height * 3);
  for (let y = 0; y < height * step; y++) {
    const row = Math.max(0, Math.min(imageHeight - 1, top + y)) * imageWidth;
    for (let x = 0; x < width * step; x++) {
      const from = (row + Math.max(0, Math.min(imageWidth - 1, left + x))) * 4;
      const to = (((y / step) | 0) * width + ((x / step) | 0)) * 3;
      for (let channel = 0; channel < 3; channel++) sums[to + channel] += data[from + channel];
    }
  }
  const colours = new Uint8Array(sums.length);
  for (let at = 0; at < sums.length; at++) colours[at] = sums[at] / (step * step);
  return { width, height, colours };
}

/** Places each pixel between the tile's colour, at 0, and the colour that differs most from it, at 255. */
function inkAmounts(patch: Patch, tileShare: number): Plane | undefined {
  const { width, height, colours } = patch;
  const ofTile = middlePixels(patch, tileShare);
  const [red, green, blue] = [0, 1, 2].map((channel) => medianOf(colours, ofTile, channel));
  const along = (at: number, r: number, g: number, b: number) =>
    (colours[at] - red) * r + (colours[at + 1] - green) * g + (colours[at + 2] - blue) * b;

  let [inkAt, contrast] = [0, 0];
  for (const at of middlePixels(patch, tileShare * 0.6)) {
    const distance = along(at, colours[at] - red, colours[at + 1] - green, colours[at + 2] - blue);
    if (distance > contrast) [inkAt, contrast] = [at, distance];
  }
  if (contrast < MIN_CONTRAST ** 2) return undefined;
  const [r, g, b] = [colours[inkAt] - red, colours[inkAt + 1] - green, colours[inkAt + 2] - blue];
  const values = new Uint8ClampedArray(width * height);
  for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = (255 * along(pixel * 3, r, g, b)) / contrast;
  return { width, height, values: new Uint8Array(values.buffer) };
}

/** Their offsets in `colours`. */
function middlePixels({ width, height }: Patch, share: number): number[] {
  const [marginX, marginY] = [width, height].map((side) => Math.floor((side * (1 - share)) / 2));
  const offsets: number[] = [];
  for (let y = marginY; y < height - marginY; y++) {
    for (let x = marginX; x < width - marginX; x++) offsets.push((y * width + x) * 3);
  }
  return offsets;
}

function medianOf(colours: Uint8Array, offsets: number[], channel: number): number {
  const counts = new Int32Array(256);
  for (const at of offsets) counts[colours[at + channel]]++;
  let value = 0;
  for (let below = counts[0]; below * 2 < offsets.length; below += counts[value]) value++;
  return value;
}

function touchesEdge({ x, y, width, height }: Box, plane: Plane): boolean {
  return Math.min(x - width / 2, y - height / 2, plane.width - x - width / 2, plane.height - y - height / 2) < 1;
}

/** A tile's border or shadow lies round the letter, and no letter lies round anything. */
function isBorder(region: Region, regions: readonly Region[], plane: Plane): boolean {
  if (region.width < plane.width * 0.45 || region.height < plane.height * 0.45) return false;
  const middle = { ...region, width: region.width * 0.5, height: region.height * 0.5 };
  return regions.some((other) => {
    const share = extentOf(other) / extentOf(region);
    return share > 0.12 && share < 0.95 && contains(middle, other);
  });
}

/** A cell has at most two letters side by side, so a third makes it text. */
function isInWord(body: Region, regions: readonly Region[]): boolean {
  const isInLine = (other: Region) =>
    other.height > body.height * 0.6 &&
    other.height < body.height * 1.6 &&
    Math.abs(other.y - body.y) < body.height * 0.3 &&
    other.width > other.height * 0.25;
  return regions.filter(isInLine).length > 2;
}

/** Area alone would prefer a heavy underline, and the box alone would pass over an I. */
function bulkOf({ width, height, area }: Region): number {
  return width * height + area;
}

/** A companion is close, and squarely above, below or beside the body. A point value is off at a corner. */
function belongsWith(body: Region, other: Region): boolean {
  const extent = extentOf(body);
  const [offX, offY] = [Math.abs(other.x - body.x), Math.abs(other.y - body.y)];
  const gap = Math.max(offX - (other.width + body.width) / 2, offY - (other.height + body.height) / 2);
  const isSpeck = other.area < body.area * 0.02;
  return !isSpeck && (contains(body, other) || (gap < extent * 0.42 && Math.min(offX, offY) < extent * 0.3));
}

/** The faint pixels next to a piece are kept too, since they hold its true edge. */
function only(pieces: readonly Region[], { width, height, values }: Plane, labels: Int32Array): Plane {
  const kept = new Uint8Array(values.length);
  for (const piece of pieces) {
    for (let y = piece.y - piece.height / 2; y < piece.y + piece.height / 2; y++) {
      for (let pixel = y * width + piece.x - piece.width / 2, end = pixel + piece.width; pixel < end; pixel++) {
        if (labels[pixel] !== piece.label) continue;
        kept[pixel] = values[pixel];
        kept[pixel - 1] = values[pixel - 1];
        kept[pixel + 1] = values[pixel + 1];
        kept[pixel - width] = values[pixel - width];
        kept[pixel + width] = values[pixel + width];
      }
    }
  }
  return { width, height, values: kept };
}
