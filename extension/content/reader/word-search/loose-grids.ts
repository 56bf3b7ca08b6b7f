// Grids that the general finder refuses or breaks up: those without filler letters, and those of over 32 rows. Any
// letters that are built alike and line up will do, since only a list of words that lie in them makes them a board.
import { MAX_STRAIGHT_SIDE } from '../../../../shared/board/board.ts';
import { groupBy } from '../../../../shared/collections.ts';
import { type Grid, median } from '../../../../shared/grids/glyph.ts';
import type { PageGlyph } from '../collect-glyphs.ts';
import { ancestorsOf } from '../page-tree.ts';
import { buildOf } from './page-entries.ts';

const MIN_LETTERS = 12;

export function looseGridsOf(glyphs: readonly PageGlyph[]): Grid<PageGlyph>[] {
  const letters = glyphs.filter(({ text }) => text.length === 1);
  return [...groupBy(letters, ({ anchor, size }) => `${buildOf(ancestorsOf(anchor)[0])} ${Math.round(size)}`).values()]
    .filter(({ length }) => length >= MIN_LETTERS)
    .flatMap((alike) => {
      const [rowOf, columnOf] = [linesOf(alike, 'y'), linesOf(alike, 'x')];
      const [rows, columns] = [rowOf, columnOf].map((lines) => Math.max(...lines.values()) + 1);
      if (Math.max(rows, columns) > MAX_STRAIGHT_SIDE) return [];
      const grid = Array.from({ length: rows }, () => Array<PageGlyph | undefined>(columns).fill(undefined));
      for (const glyph of alike) grid[rowOf.get(glyph) ?? 0][columnOf.get(glyph) ?? 0] = glyph;
      return [grid];
    });
}

/** Each glyph's row or column, with room left for the empty ones between. */
function linesOf(glyphs: readonly PageGlyph[], axis: 'x' | 'y'): Map<PageGlyph, number> {
  const sorted = glyphs.toSorted((a, b) => a[axis] - b[axis]);
  const steps = sorted.map((glyph, index) => glyph[axis] - sorted[Math.max(0, index - 1)][axis]);
  const isStep = (step: number) => step > glyphs[0].size / 2;
  const pitch = median(steps.filter(isStep));
  let line = 0;
  return new Map(
    sorted.map((glyph, index) => {
      if (isStep(steps[index])) line += Math.max(1, Math.round(steps[index] / pitch));
      return [glyph, line];
    }),
  );
}
