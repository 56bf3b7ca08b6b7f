// Sorts glyphs into rows and columns by where they are on the screen, and by nothing else.
// Each glyph is linked to the nearest like one on its right and below it. Linked glyphs are a cluster, whose commonest
// link is its pitch. A lattice then grows from a seed by steps of that pitch, and what it leaves is tried again.
import { groupBy } from '../collections.ts';
import { extentOf, type Glyph, type Grid, glyphsIn, median, ratio, transpose } from './glyph.ts';
import { SpatialIndex } from './spatial-index.ts';

/** How far away a neighbour can be, in tile sizes. */
const REACH = 3.5;
/** How far a tile may be from its place, as a share of the pitch: along its line of travel, and across it. */
const SLACK_ALONG = 0.4;
const SLACK_ACROSS = 0.3;
const MIN_GLYPHS = 4;
const SAME_PITCH = 1.1;

interface Pitch {
  x: number;
  y: number;
}

interface Link<G> {
  to: G;
  distance: number;
}

export function findLattices<G extends Glyph>(glyphs: readonly G[]): Grid<G>[] {
  const lattices: Grid<G>[] = [];
  const pending = [glyphs];
  for (let group = pending.pop(); group; group = pending.pop()) {
    for (const { members, pitch } of clustersOf(group)) {
      const found = latticesOfOnePitch(members, pitch);
      lattices.push(...found);
      // What is left may be another grid, with another pitch.
      const taken = new Set(found.flat(2));
      if (found.length > 0) pending.push(members.filter((glyph) => !taken.has(glyph)));
    }
  }
  return lattices;
}

/**
 * A cluster can join grids of different pitches, such as a board and a keyboard, and its own pitch is then a mixture.
 * Filling at a pitch that is nearly right breaks a grid up, so only those that have the largest one's pitch are taken.
 */
function latticesOfOnePitch<G extends Glyph>(glyphs: readonly G[], guess: Pitch): Grid<G>[] {
  const bySize = (pitch: Pitch) => fillLattices(glyphs, pitch).sort((a, b) => glyphsIn(b).length - glyphsIn(a).length);
  const guessed = bySize(guess);
  if (guessed.length === 0) return [];
  const { x, y } = pitchOf(guessed[0]);
  const pitch = { x: x || guess.x, y: y || guess.y };
  const lattices = areSame(pitch, guess) ? guessed : bySize(pitch);
  const pitches = lattices.map(pitchOf);
  return lattices.filter((_, rank) => areSame(pitches[rank], pitches[0]));
}

function areSame(a: Pitch, b: Pitch): boolean {
  return (['x', 'y'] as const).every((axis) => a[axis] === b[axis] || ratio(a[axis], b[axis]) < SAME_PITCH);
}

/** It is 0 across a single line. */
function pitchOf(grid: Grid): Pitch {
  const stepAlong = (axis: 'x' | 'y', lines: Grid) => {
    const steps = lines.flatMap((line) =>
      line.flatMap((glyph, index) => {
        const next = line[index + 1];
        return glyph && next ? next[axis] - glyph[axis] : [];
      }),
    );
    return median(steps);
  };
  return { x: stepAlong('x', grid), y: stepAlong('y', transpose(grid)) };
}

/** A turned tile's box is up to 1.42 times as large, and QU is often set smaller than other letters. */
function areAlike(a: Glyph, b: Glyph): boolean {
  // A short word in a sentence can be as wide as a tile, but is not as tall.
  const isWord = (a.text.length > 1 || b.text.length > 1) && ratio(a.height, b.height) > 2;
  return !isWord && ratio(extentOf(a), extentOf(b)) <= 1.6 && ratio(a.size, b.size) <= 1.8;
}

/** Groups of glyphs that line up with each other, each with its commonest spacing. */
function clustersOf<G extends Glyph>(glyphs: readonly G[]): { members: G[]; pitch: Pitch }[] {
  const index = new SpatialIndex(glyphs);
  const right = new Map(glyphs.map((glyph) => [glyph, nextAlong('x', glyph, index)]));
  const below = new Map(glyphs.map((glyph) => [glyph, nextAlong('y', glyph, index)]));

  const leaders = new Map<G, G>();
  function leaderOf(glyph: G): G {
    let leader = glyph;
    for (let next = leaders.get(leader); next; next = leaders.get(leader)) {
      // Halving the way as it goes keeps a long line of glyphs from taking quadratic time.
      leaders.set(leader, leaders.get(next) ?? next);
      leader = leaders.get(leader) ?? next;
    }
    return leader;
  }
  for (const [glyph, link] of [...right, ...below]) {
    if (link && leaderOf(link.to) !== leaderOf(glyph)) leaders.set(leaderOf(link.to), leaderOf(glyph));
  }

  function spacing(links: typeof right, members: G[]): number {
    // A long single line beside a grid must not outvote it.
    const inGrid = members.filter((glyph) => right.get(glyph) && below.get(glyph));
    return commonestStep((inGrid.length > 1 ? inGrid : members).flatMap((glyph) => links.get(glyph)?.distance ?? []));
  }
  return [...groupBy(glyphs, leaderOf).values()]
    .filter((members) => members.length >= MIN_GLYPHS)
    .map((members) => ({ members, pitch: { x: spacing(right, members), y: spacing(below, members) } }))
    .filter(({ pitch }) => pitch.x > 0 && pitch.y > 0);
}

/** Steps across holes are multiples of the pitch, and on a sparse board they can be the majority. */
function commonestStep(distances: readonly number[]): number {
  const short = distances.toSorted((a, b) => a - b)[distances.length >> 2];
  return median(distances.filter((distance) => distance < short * 1.5));
}

function nextAlong<G extends Glyph>(axis: 'x' | 'y', glyph: G, index: SpatialIndex<G>): Link<G> | undefined {
  const reach = (extentOf(glyph) * REACH) / 2;
  const sideways = extentOf(glyph) * 0.4;
  const inLine =
    axis === 'x'
      ? index.around(glyph.x + reach, glyph.y, reach, sideways)
      : index.around(glyph.x, glyph.y + reach, sideways, reach);
  let nearest: Link<G> | undefined;
  for (const to of inLine) {
    const distance = to[axis] - glyph[axis];
    if (distance > glyph.size / 2 && distance < (nearest?.distance ?? Infinity) && areAlike(glyph, to)) {
      nearest = { to, distance };
    }
  }
  return nearest;
}

/** Steps by the pitch from glyph to glyph, diagonals included, so that small errors don't add up. */
function fillLattices<G extends Glyph>(glyphs: readonly G[], pitch: Pitch): Grid<G>[] {
  const index = new SpatialIndex(glyphs);
  const taken = new Set<G>();
  const lattices: Grid<G>[] = [];

  function neighbour(from: G, rowStep: number, columnStep: number): G | undefined {
    const x = from.x + columnStep * pitch.x;
    const y = from.y + rowStep * pitch.y;
    const slack = (step: number) => (step === 0 ? SLACK_ACROSS : SLACK_ALONG);
    const miss = (glyph: G) => Math.hypot(glyph.x - x, glyph.y - y);
    return index
      .around(x, y, pitch.x * slack(columnStep), pitch.y * slack(rowStep))
      .filter((glyph) => !taken.has(glyph) && areAlike(from, glyph))
      .sort((a, b) => miss(a) - miss(b))[0];
  }

  for (const seed of glyphs) {
    if (taken.has(seed)) continue;
    taken.add(seed);
    const placed = new Map([['0,0', { glyph: seed, row: 0, column: 0 }]]);
    for (const from of placed.values()) {
      for (const [rowStep, columnStep] of STEPS) {
        const [row, column] = [from.row + rowStep, from.column + columnStep];
        const glyph = placed.has(`${row},${column}`) ? undefined : neighbour(from.glyph, rowStep, columnStep);
        if (!glyph) continue;
        taken.add(glyph);
        placed.set(`${row},${column}`, { glyph, row, column });
      }
    }
    if (placed.size >= MIN_GLYPHS) lattices.push(toGrid([...placed.values()]));
  }
  return lattices.map((lattice) => withIslands(lattice, index, pitch));
}

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => [row, column]));

function toGrid<G extends Glyph>(placed: { glyph: G; row: number; column: number }[]): Grid<G> {
  const span = (values: number[]) => {
    const first = values.reduce((a, b) => Math.min(a, b));
    return { first, length: values.reduce((a, b) => Math.max(a, b)) - first + 1 };
  };
  const rows = span(placed.map(({ row }) => row));
  const columns = span(placed.map(({ column }) => column));
  const grid = Array.from({ length: rows.length }, () => new Array<G | undefined>(columns.length).fill(undefined));
  for (const { glyph, row, column } of placed) grid[row - rows.first][column - columns.first] = glyph;
  return grid;
}

/** A tile that has holes all round it is reached by no step, but still belongs to the board. */
function withIslands<G extends Glyph>(grid: Grid<G>, index: SpatialIndex<G>, pitch: Pitch): Grid<G> {
  const ys = grid.map((row) => median(row.flatMap((glyph) => glyph?.y ?? [])));
  const xs = grid[0].map((_, column) => median(grid.flatMap((row) => row[column]?.x ?? [])));
  const members = new Set(grid.flat());
  const islandAt = (x: number, y: number) =>
    index.around(x, y, pitch.x * SLACK_ACROSS, pitch.y * SLACK_ACROSS).find((glyph) => !members.has(glyph));
  return grid.map((row, r) => row.map((glyph, c) => glyph ?? islandAt(xs[c], ys[r])));
}
