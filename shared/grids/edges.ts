// Where a board ends. A lattice can run on into a second board, a row of buttons or a preview of the next tiles.
import { groupBy } from '../collections.ts';
import { extentOf, type Glyph, type Grid, glyphsIn, median, ratio, transpose } from './glyph.ts';

/** A gap that differs from the others by this share of the pitch parts two things. */
const UNEVEN = 0.12;
const MIN_SIDE = 3;

type Line = readonly (Glyph | undefined)[];

export function splitAtUnevenGaps<G extends Glyph>(grid: Grid<G>): Grid<G>[] {
  const byRows = splitLines(grid, 'y');
  if (byRows.length > 1) return byRows.map(cropped).flatMap(splitAtUnevenGaps);
  const byColumns = splitLines(transpose(grid), 'x');
  return byColumns.length > 1 ? byColumns.map(transpose).map(cropped).flatMap(splitAtUnevenGaps) : [grid];
}

function splitLines<G extends Glyph>(lines: Grid<G>, axis: 'x' | 'y'): Grid<G>[] {
  const members = lines.map((line) => glyphsIn([line]));
  const centres = members.map((glyphs) => median(glyphs.map((glyph) => glyph[axis])));
  const breadths = members.map((glyphs) => median(glyphs.map((glyph) => (axis === 'x' ? glyph.width : glyph.height))));
  const steps = centres.slice(1).map((centre, line) => centre - centres[line]);
  // A table's columns may differ in width. Their centres are then uneven, but the gaps between them are not.
  const gaps = steps.map((step, line) => step - (breadths[line] + breadths[line + 1]) / 2);
  const misses = members.flatMap((glyphs, line) => glyphs.map((glyph) => Math.abs(glyph[axis] - centres[line])));
  const jitter = misses.toSorted((a, b) => b - a)[Math.floor(misses.length / 8)];
  const [usualStep, usualGap] = [median(steps), median(gaps)];
  const tolerance = usualStep * UNEVEN + 3 * jitter;

  const parts = [[lines[0]]];
  steps.forEach((step, line) => {
    if (Math.abs(step - usualStep) > tolerance && Math.abs(gaps[line] - usualGap) > tolerance) parts.push([]);
    parts[parts.length - 1].push(lines[line + 1]);
  });
  // An earlier split the other way can leave lines that hold nothing.
  return parts.filter((part) => part.some(isUsed));
}

/** Without the rows and columns at its edges that hold nothing. */
function cropped<G extends Glyph>(grid: Grid<G>): Grid<G> {
  const crop = (lines: Grid<G>) => lines.slice(lines.findIndex(isUsed), lines.findLastIndex(isUsed) + 1);
  return transpose(crop(transpose(crop(grid))));
}

function isUsed(line: Line): boolean {
  return line.some(Boolean);
}

/** The grid without edge lines that seem not to belong, and the grid as it is: the likelier first. */
export function withAndWithoutEdges<G extends Glyph>(grid: Grid<G>): Grid<G>[] {
  const sized = peeled(grid, hasOtherSize);
  const plain = peeled(sized, (line, rest) => isPartial(line) || isFaded(line, rest) || hasOtherFamily(line, rest));
  const versions = [sized, grid];
  const core = isSquare(sized) ? peeled(sized, isForeignStub) : (firstSquare(sized) ?? peeled(sized, isForeignStub));
  if (isFull(core) && !hasPatternOfHoles(sized)) versions.unshift(core);
  if (isFull(plain) && !hasPatternOfHoles(sized)) versions.push(plain);
  const sizeOf = (version: Grid) => `${version.length} ${version[0].length}`;
  return versions.filter((version, index) => versions.findIndex((v) => sizeOf(v) === sizeOf(version)) === index);
}

type EdgeTest = (line: Line, rest: Grid) => boolean;

/** Most boards are square, so weaker signs are enough for an edge whose removal leaves one. */
function firstSquare<G extends Glyph>(grid: Grid<G>): Grid<G> | undefined {
  const isSuspect: EdgeTest = (line, rest) => isSparse(line) || isFaded(line, rest) || hasOtherFamily(line, rest);
  const core = peeled(grid, isSuspect, (current) => isSquare(current) && isFull(current));
  return isSquare(core) ? core : undefined;
}

/** Removes suspect edge lines one at a time, the emptiest first. */
function peeled<G extends Glyph>(grid: Grid<G>, isSuspect: EdgeTest, isDone = (_: Grid) => false): Grid<G> {
  if (isDone(grid)) return grid;
  const columns = transpose(grid);
  const options = [
    { line: grid[0], rest: grid.slice(1) },
    { line: grid[grid.length - 1], rest: grid.slice(0, -1) },
    { line: columns[0], rest: transpose(columns.slice(1)) },
    { line: columns[columns.length - 1], rest: transpose(columns.slice(0, -1)) },
  ];
  const [emptiest] = options
    .filter(({ line, rest }) => rest.length >= MIN_SIDE && rest[0].length >= MIN_SIDE && isSuspect(line, rest))
    .sort((a, b) => fillOf(a.line) - fillOf(b.line));
  return emptiest ? peeled(cropped(emptiest.rest), isSuspect, isDone) : grid;
}

const fillOf = (line: Line) => line.filter(Boolean).length / line.length;
const isPartial = (line: Line) => fillOf(line) < 1;
const isSparse = (line: Line) => fillOf(line) <= 0.5;
const isSquare = (grid: Grid) => grid.length === grid[0].length;
const isFull = (grid: Grid) => !grid.some(isPartial);
const isForeignStub: EdgeTest = (line, rest) => isPartial(line) && hasOtherFamily(line, rest);

/** Holes that are the same when the board is turned upside down were put there on purpose. */
function hasPatternOfHoles(grid: Grid): boolean {
  const cells = grid.flat();
  return !isFull(grid) && cells.every((glyph, index) => !glyph === !cells[cells.length - 1 - index]);
}

function isFaded(line: Line, rest: Grid): boolean {
  const others = glyphsIn(rest);
  const faded = others.filter((glyph) => glyph.isFaded);
  return glyphsIn([line]).every((glyph) => glyph.isFaded) && faded.length * 2 < others.length;
}

function hasOtherFamily(line: Line, rest: Grid): boolean {
  const others = glyphsIn(rest);
  const counts = groupBy(others, (glyph) => glyph.family);
  const commonest = Math.max(...[...counts.values()].map((members) => members.length));
  const isRare = ({ family }: Glyph) => (counts.get(family)?.length ?? 0) * 4 < others.length;
  return commonest * 2 > others.length && glyphsIn([line]).every(isRare);
}

/** Both the tiles and their lettering, all along the line: one tile that is pressed or turned proves nothing. */
function hasOtherSize(line: Line, rest: Grid): boolean {
  const others = glyphsIn(rest);
  const extent = median(others.map(extentOf));
  const size = median(others.map((glyph) => glyph.size));
  return glyphsIn([line]).every((glyph) => ratio(extentOf(glyph), extent) > 1.12 && ratio(glyph.size, size) > 1.12);
}
