// Where in an image a board may be: wherever outlines of a like size, of letters or of tiles, stand in a lattice.

import { MAX_SIDE } from '../board/board.ts';
import { groupBy } from '../collections.ts';
import { type BoardBox, boardBoxThrough } from '../grids/board-box.ts';
import { splitAtUnevenGaps } from '../grids/edges.ts';
import { type Box, extentOf, type Glyph, glyphsIn, ratio } from '../grids/glyph.ts';
import { findLattices } from '../grids/lattices.ts';
import { SpatialIndex } from '../grids/spatial-index.ts';
import type { Pixels } from './regions.ts';
import { findRegions, type Plane } from './regions.ts';

/** Faint letters have only weak edges, and on a photograph or a texture only the strong ones mean anything. */
const EDGE_STRENGTHS = [36, 12, 80];
const MIN_EXTENT = 6;
const MIN_OUTLINES = 6;
/** More than this at one depth is noise or small print, of which the largest are kept. */
const MAX_OUTLINES = 2500;
/** Lattices are sought by tile size, and a letter's tile is taken to be this many times as large as the letter. */
const TILE_PER_LETTER = 2.2;
const DEPTH_MAP_SCALE = 2;

/** The fullest first. Most are chance, or parts of one another; only reading their cells can tell. */
export function likelyBoardBoxes(image: Pixels): BoardBox[] {
  const edges = edgesOf(image);
  const fits = (box: Box) => extentOf(box) >= MIN_EXTENT && extentOf(box) <= Math.min(image.width, image.height) / 2;
  return EDGE_STRENGTHS.flatMap((strength) => byDepth(findRegions(edges, strength).regions.filter(fits), image))
    .flatMap((outlines) => findLattices(withoutText(outlines).slice(0, MAX_OUTLINES).map(asGlyph)))
    .flatMap(splitAtUnevenGaps)
    .map((grid) => ({ count: glyphsIn(grid).length, boardBox: boardBoxThrough(grid) }))
    .sort((a, b) => b.count - a.count)
    .flatMap(({ count, boardBox }) =>
      boardBox && count >= MIN_OUTLINES && couldBeBoard(boardBox, count) ? boardBox : [],
    );
}

function couldBeBoard({ rows, columns, width, height }: BoardBox, outlines: number): boolean {
  const isFilled = outlines >= rows * columns * 0.3;
  return isFilled && Math.max(rows, columns) <= MAX_SIDE + 2 && ratio(width / columns, height / rows) < 2.2;
}

/** How much each pixel differs from the next ones, in any colour. That serves light on dark and dark on light alike. */
function edgesOf({ width, height, data }: Pixels): Plane {
  const values = new Uint8Array(width * height);
  for (let y = 0; y < height - 1; y++) {
    for (let pixel = y * width, end = pixel + width - 1; pixel < end; pixel++) {
      let most = 0;
      for (let at = pixel * 4; at < pixel * 4 + 3; at++) {
        most = Math.max(most, Math.abs(data[at] - data[at + 4]), Math.abs(data[at] - data[at + width * 4]));
      }
      values[pixel] = most;
    }
  }
  return { width, height, values };
}

/** Sorts outlines by how many others they lie within, which parts tiles from letters and letters from their holes. */
function byDepth(outlines: Box[], image: Pixels): Box[][] {
  const shrink = (length: number) => Math.floor(length / DEPTH_MAP_SCALE);
  const stride = shrink(image.width) + 1;
  const depths = new Uint8Array(stride * (shrink(image.height) + 1));
  const largestFirst = outlines.sort((a, b) => b.width * b.height - a.width * a.height);
  const layers = groupBy(largestFirst, ({ x, y, width, height }) => {
    const depth = depths[shrink(y) * stride + shrink(x)];
    for (let row = shrink(y - height / 2); row < shrink(y + height / 2); row++) {
      depths.fill(depth + 1, row * stride + shrink(x - width / 2), row * stride + shrink(x + width / 2));
    }
    return depth;
  });
  return [...layers.values()];
}

/** The letters of a word stand close together and differ in size. Tiles may stand as close, but are all alike. */
function withoutText(outlines: Box[]): Box[] {
  const index = new SpatialIndex(outlines);
  return outlines.filter((box) => {
    const isNextLetter = (other: Box) =>
      Math.abs(other.x - box.x) - (other.width + box.width) / 2 < box.height * 0.25 &&
      ratio(other.height, box.height) < 1.6 &&
      Math.max(ratio(other.width, box.width), ratio(other.height, box.height)) > 1.1;
    return !index.around(box.x, box.y, extentOf(box) * 1.5, box.height * 0.3).some(isNextLetter);
  });
}

function asGlyph(box: Box): Glyph {
  const [size, side] = [extentOf(box), extentOf(box) * TILE_PER_LETTER];
  return { x: box.x, y: box.y, width: side, height: side, size, text: '', family: '', isFaded: false };
}
