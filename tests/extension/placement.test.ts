import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps, placeFor } from '../../extension/content/panel/placement.ts';

test('the panel is in the window, and clear of the board whenever a strip is free for its bar', () => {
  const between = (min, max) => fc.integer({ min, max });
  const views = fc.record({ width: between(300, 1600), height: between(250, 1000) });
  const boards = fc.record({
    x: between(0, 1600),
    y: between(-200, 1200),
    width: between(100, 900),
    height: between(100, 900),
  });
  fc.assert(
    fc.property(views, boards, (view, board) => {
      const { left, top, width, maxHeight } = placeFor(view, board);
      const rect = { left, top, right: left + width, bottom: Math.min(view.height, top + maxHeight) };
      expect([left >= 0, top >= 0, rect.right <= view.width]).toEqual([true, true, true]);
      const across = Math.max(board.x, view.width - board.x) - board.width / 2;
      const down = Math.max(board.y, view.height - board.y) - board.height / 2;
      if (across >= 110 || down >= 50) expect(overlaps(rect, board)).toBe(false);
    }),
    { numRuns: 2000 },
  );
});
