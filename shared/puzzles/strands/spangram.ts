// Reads the cells that the theme words leave as one path: words run together, and lone letters where none fits.
import { type CellSet, cellsIn, holds, keyOfSet, less } from './cell-sets.ts';
import type { Piece, Route } from './pieces.ts';
import type { Shape } from './shape.ts';

export interface Spangram extends Route {
  readonly parts: readonly Piece[];
  /** Of its parts. */
  readonly cost: number;
}

/** Readings that cost this much more than the best are dropped. The theme may favour any of the others. */
const SLACK = 4;
const MAX_STEPS = 3000;
/** Finding the pieces that lie inside takes about as long as so many steps. */
const STEPS_TO_START = 10;

export const textOf = ({ parts }: Spangram) => parts.map(({ word }) => word).join('');

/** The least cost for their size first. */
export function byRate(pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted((a, b) => a.asPart / a.size - b.asPart / b.size);
}

/** Those that cost less than `ceiling`. `pieces` are `byRate`. */
export function spangramsOn(cells: CellSet, pieces: readonly Piece[], shape: Shape, ceiling: number) {
  const size = cellsIn(cells).length;
  const inside = pieces.filter((piece) => holds(cells, piece));
  const leastRate = inside[0].asPart / inside[0].size;
  const found: Spangram[] = [];
  const parts: Piece[] = [];
  let limit = ceiling;
  let steps = 0;

  function extend(free: CellSet, path: readonly number[], cost: number): void {
    if (keyOfSet(free) === 0) {
      const diagonals = shape.diagonalsOf(path);
      if (!diagonals) return;
      found.push({ path, diagonals, cost, parts: [...parts] });
      limit = Math.min(limit, cost + SLACK);
      return;
    }
    if (++steps > MAX_STEPS) return;
    const nextCells = shape.neighbours[path[path.length - 1]];
    for (const piece of inside) {
      if (!holds(free, piece)) continue;
      if (cost + piece.asPart + (size - path.length - piece.size) * leastRate >= limit) continue;
      parts.push(piece);
      for (const route of piece.routes)
        if (!nextCells || nextCells.includes(route.path[0]))
          extend(less(free, piece), [...path, ...route.path], cost + piece.asPart);
      parts.pop();
    }
  }
  extend(cells, [], 0);
  return { spangrams: found.filter(({ cost }) => cost < limit), steps: steps + STEPS_TO_START };
}
