import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinBoard } from '../../../shared/board/board-text.ts';
import { splitAtUnevenGaps } from '../../../shared/grids/edges.ts';
import { findGrids } from '../../../shared/grids/find-grids.ts';

const BAG = [...'EEEEEAAAAIIIOOOUUNNNRRRTTTSSSLLDDGMPCBHFWYVKXZJ', 'QU'];
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const side = fc.oneof({ weight: 5, arbitrary: between(4, 8) }, { weight: 1, arbitrary: between(9, 32) });

const scenes = fc.record({
  rows: side,
  columns: side,
  tile: between(18, 110),
  gapX: between(0, 60),
  gapY: between(0, 60),
  jitter: between(0, 7),
  holes: between(0, 15),
  seed: fc.nat(),
});

function draw({ rows, columns, tile, gapX, gapY, jitter, holes, seed }) {
  const numbers = fc.sample(between(0, 9999), { seed, numRuns: 8 * rows * columns + 400 });
  const random = () => numbers.pop() / 10_000;
  const [pitchX, pitchY] = [tile * (1 + gapX / 100), tile * (1 + gapY / 100)];
  const glyph = (text, x, y, scale = 1) => ({
    text,
    x,
    y,
    width: tile * scale,
    height: tile * scale,
    size: (tile * scale) / 2,
    family: 'div',
    isFaded: false,
  });
  const shake = () => ((random() - 0.5) * 2 * tile * jitter) / 100;

  // Each line keeps most of its tiles, or the board would have a different outline.
  const isHole = (r, c) => (r + 2 * c) % 3 === 0 && random() < (3 * holes) / 100;
  const letter = () => BAG[Math.floor(random() * BAG.length)];
  const cells = Array.from({ length: rows }, (_, r) =>
    Array.from({ length: columns }, (_, c) => (isHole(r, c) ? '.' : letter())),
  );
  const tiles = cells.flatMap((row, r) =>
    row.flatMap((text, c) => (text === '.' ? [] : glyph(text, c * pitchX + shake(), r * pitchY + shake()))),
  );

  const cornerLabels = tiles
    .filter(() => random() < 0.2)
    .map(({ x, y }) => glyph('DW', x + tile * 0.35, y - tile * 0.35, 0.3));
  const keyboard = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'].flatMap((keys, r) =>
    [...keys].map((key, c) => glyph(key, c * tile, (rows + 1.6) * pitchY + r * tile, 0.9)),
  );
  const title = [...'GAME'].map((text, c) => glyph(text, c * pitchX * 2, -2.5 * pitchY, 1.9));
  const decoys = [cornerLabels, keyboard, title].filter(() => random() < 0.6).flat();
  const glyphs = [...tiles, ...decoys]
    .map((each) => [random(), each])
    .sort(([a], [b]) => a - b)
    .map(([, each]) => each);
  const edges = [0, -1].flatMap((end) => [cells.at(end), cells.map((row) => row.at(end))]);
  const hasSparseEdge = edges.some((edge) => edge.filter((text) => text === '.').length * 2 >= edge.length);
  return { glyphs, board: joinBoard(cells), hasSparseEdge };
}

test('a random board is read whatever its spacing, jitter, holes, order and decoys', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      // Six rows of five above a keyboard are taken, on purpose, for guesses at one word.
      fc.pre(scene.rows !== 6 || scene.columns !== 5);
      const { glyphs, board, hasSparseEdge } = draw(scene);
      const candidates = findGrids(glyphs).map((candidate) => candidate.board);
      // A half-empty edge looks like a row of buttons, so the board without it may come first.
      expect(candidates.slice(0, hasSparseEdge ? 3 : 1)).toContain(board);
    }),
    { numRuns: 300, endOnFailure: true },
  );
});

test('splitting a sparse, uneven lattice keeps each glyph once', () => {
  const gaps = fc.array(fc.constantFrom(50, 50, 50, 120, 300), { minLength: 2, maxLength: 7 });
  const placesOf = (steps) => steps.map((_, index) => steps.slice(0, index).reduce((a, b) => a + b, 0));
  const property = fc.property(gaps, gaps, fc.infiniteStream(fc.boolean()), (across, down, coins) => {
    const grid = placesOf(down).map((y, row) =>
      placesOf(across).map((x, column) => {
        const isThere = row % across.length === column || column % down.length === row || coins.next().value;
        return isThere ? { x, y, width: 40, height: 40, size: 20, text: 'A', family: '', isFaded: false } : undefined;
      }),
    );
    const kept = splitAtUnevenGaps(grid).flat(2).filter(Boolean);
    expect(kept.length).toBe(grid.flat().filter(Boolean).length);
    expect(new Set(kept).size).toBe(kept.length);
  });
  fc.assert(property, { numRuns: 500 });
});
