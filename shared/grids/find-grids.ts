// From glyphs to ranked candidate grids. Nothing here, or in what it imports, touches the page.
import { MAX_SIDE } from '../board/board.ts';
import { splitAtUnevenGaps, withAndWithoutEdges } from './edges.ts';
import { type Box, boardOf, boundsOf, contains, extentOf, type Glyph, type Grid, glyphsIn, median } from './glyph.ts';
import { findLattices } from './lattices.ts';
import { isGridOfGuesses, isLookAlike, isPartOfAlphabet, mayBeLookAlike } from './look-alikes.ts';
import { SpatialIndex } from './spatial-index.ts';

export interface Candidate<G extends Glyph = Glyph> {
  readonly grid: Grid<G>;
  /** The grid as a board's text. */
  readonly board: string;
  /** Higher for a likelier board. It is comparable between frames. */
  readonly prominence: number;
  /** Set where some signs say that it is no board. */
  readonly isUnsure?: boolean;
}

export interface FindOptions {
  /** Grids that lie wholly outside it rank lower. */
  viewport?: Box;
  /** The user or a site's selector has said that this is a board, so it may be tiny, sparse or odd. */
  isVouchedFor?: boolean;
}

export function findGrids<G extends Glyph>(glyphs: readonly G[], options: FindOptions = {}): Candidate<G>[] {
  const letters = largestOnEachTile(glyphs.filter((glyph) => glyph.text !== ''));
  const isPlausible = (grid: Grid) =>
    options.isVouchedFor ? hasSize(grid, 2, 0) : hasSize(grid, 3, 0.45) && !isLookAlike(grid);
  return findLattices(letters)
    .filter((lattice) => Math.min(lattice.length, lattice[0].length) <= 2 * MAX_SIDE)
    .flatMap(splitAtUnevenGaps)
    .filter((grid) => hasSize(grid, 2, 0, MAX_SIDE + 4))
    .map(withAndWithoutEdges)
    .filter(
      ([likeliest]) =>
        isPlausible(likeliest) &&
        (options.isVouchedFor || !(isGridOfGuesses(likeliest, glyphs) || isPartOfAlphabet(likeliest, letters))),
    )
    .map(([likeliest, ...others]) => ({
      versions: [likeliest, ...others.filter(isPlausible)],
      prominence: prominenceOf(likeliest, options),
    }))
    .sort((a, b) => b.prominence - a.prominence)
    .flatMap(({ versions, prominence }) =>
      versions.map((grid) => ({
        grid,
        board: boardOf(grid),
        prominence,
        isUnsure: (!options.isVouchedFor && mayBeLookAlike(grid)) || undefined,
      })),
    );
}

/** Drops corner labels, the hidden faces of a die, and the second copy of a letter that makes its shadow. */
function largestOnEachTile<G extends Glyph>(glyphs: readonly G[]): G[] {
  const kept = new SpatialIndex<G>();
  // Of two that are equal, the later is the one drawn on top.
  return glyphs
    .toReversed()
    .sort((a, b) => b.size - a.size)
    .filter((glyph) => {
      const reach = extentOf(glyph) * 0.25;
      const isCovered = kept.around(glyph.x, glyph.y, reach, reach).length > 0;
      if (!isCovered) kept.add(glyph);
      return !isCovered;
    });
}

function hasSize(grid: Grid, minSide: number, minFill: number, maxSide = MAX_SIDE): boolean {
  const sides = [grid.length, grid[0].length];
  if (!sides.every((side) => side >= minSide && side <= maxSide)) return false;
  return glyphsIn(grid).length >= Math.max(minSide ** 2 - 1, minFill * sides[0] * sides[1]);
}

/** Large tiles count for more than many tiles. */
export function prominenceOf(grid: Grid, { viewport }: FindOptions): number {
  const glyphs = glyphsIn(grid);
  const bounds = boundsOf(glyphs);
  const cellArea = (bounds.width * bounds.height) / (grid.length * grid[0].length);
  const isInView = !viewport || glyphs.some((glyph) => contains(viewport, glyph));
  const lettering = median(glyphs.map((glyph) => glyph.size));
  return Math.sqrt(cellArea) * lettering * Math.sqrt(glyphs.length) * (isInView ? 1 : 0.25);
}
