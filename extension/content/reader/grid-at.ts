import { type Box, boundsOf, contains, extentOf, glyphsIn, type Point } from '../../../shared/grids/glyph.ts';
import { collectGlyphs } from './collect-glyphs.ts';
import { ancestorsOf } from './page-tree.ts';
import { anyGridsIn, type PageCandidate } from './read-page.ts';
import { survey } from './sightings.ts';

/**
 * The grid that the user points at. It is read from the smallest element that holds one, which parts a board from
 * letters that happen to line up with it.
 */
export function gridAt(point: Point): PageCandidate | undefined {
  const distanceOf = ({ x, y }: Box) => Math.hypot(x - point.x, y - point.y);
  const [nearest] = collectGlyphs(survey(document).sightings)
    .filter((glyph) => glyph.text !== '' && distanceOf(glyph) <= extentOf(glyph) * 1.5)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  for (const holder of nearest ? ancestorsOf(nearest.anchor) : []) {
    const found = anyGridsIn(holder).find(({ grid }) => contains(boundsOf(glyphsIn(grid)), nearest));
    if (found) return found;
  }
  return undefined;
}
