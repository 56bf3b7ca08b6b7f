// Finds the lattices of like elements that could be a crossword's squares. Most are empty, so letters can't find them.
import { groupBy } from '../../../../shared/collections.ts';
import { type Box, median, ratio } from '../../../../shared/grids/glyph.ts';
import { MAX_SQUARES_ACROSS } from '../../../../shared/puzzles/crossword/sizes.ts';
import { isVisible, measure, type Root } from '../page-tree.ts';

export interface Square extends Box {
  readonly element: Element;
}

/** By row and column. It is a full square. */
export type Lattice = Square[][];

const MIN_SIDE = 9;
/** With room for a border of labels, and for a second element on each square. */
const MAX_ELEMENTS = 2 * (MAX_SQUARES_ACROSS + 2) ** 2;

export function findLattices(roots: readonly Root[]): Lattice[] {
  const parents = roots.flatMap((root) =>
    [...root.querySelectorAll(`:nth-child(${MIN_SIDE})`)].flatMap((ninth) => ninth.parentElement ?? []),
  );
  const flat = parents.filter(({ childElementCount }) => childElementCount >= MIN_SIDE ** 2).map((parent) => [parent]);
  const inRows = [...groupBy(parents, ({ parentElement }) => parentElement).values()].filter(
    ({ length }) => length >= MIN_SIDE,
  );
  return [...flat, ...inRows].flatMap((holders) => {
    const count = holders.reduce((sum, { childElementCount }) => sum + childElementCount, 0);
    const lattice =
      count <= MAX_ELEMENTS && (holders.length === 1 || ratio(count, holders.length ** 2) < 1.4)
        ? latticeOf(holders.flatMap(({ children }) => [...children]))
        : undefined;
    return lattice ? [lattice] : [];
  });
}

function latticeOf(elements: Element[]): Lattice | undefined {
  const boxes = elements
    .map((element) => ({ ...measure(element), element }))
    .filter(({ width, height }) => width >= 8 && ratio(width, height) < 1.6);
  const bySize =
    [...groupBy(boxes, ({ element }) => element.localName).values()].sort((a, b) => b.length - a.length)[0] ?? [];
  const [width, height] = [median(bySize.map((box) => box.width)), median(bySize.map((box) => box.height))];
  const alike = bySize.filter((box) => ratio(box.width, width) < 1.25 && ratio(box.height, height) < 1.25);
  const rows = linesOf(alike, 'y', height).map((row) => linesOf(row, 'x', width).map(([square]) => square));
  const lattice = withoutLabels(rows);
  const side = lattice.length;
  const isSquare = side >= MIN_SIDE && side <= MAX_SQUARES_ACROSS && lattice.every(({ length }) => length === side);
  return isSquare && isVisible(lattice[0][0].element) ? lattice : undefined;
}

function linesOf(squares: Square[], axis: 'x' | 'y', size: number): Square[][] {
  const lines: Square[][] = [];
  for (const square of squares.toSorted((a, b) => a[axis] - b[axis])) {
    const line = lines.at(-1);
    if (line && square[axis] - line[0][axis] < size / 2) line.push(square);
    else lines.push([square]);
  }
  return lines;
}

/** Drops an edge that reads A, B, C or 1, 2, 3. */
function withoutLabels(rows: Lattice): Lattice {
  const isLabels = (line: Square[]) =>
    /^(abcdefgh|0?123456789)|(hgfedcba|987654321)$/i.test(
      line.map(({ element }) => element.textContent?.trim()).join(''),
    );
  const inner = rows.filter((row, r) => (r > 0 && r < rows.length - 1) || !isLabels(row));
  const [start, end] = [0, -1].map((edge) => Number(isLabels(inner.flatMap((row) => row.at(edge) ?? []))));
  return inner.map((row) => row.slice(start, row.length - end));
}
