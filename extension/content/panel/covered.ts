import type { Box } from '../../../shared/grids/glyph.ts';
import { type Anchor, ancestorsOf } from '../reader/page-tree.ts';

/** Whether one of the game's own dialogs lies over a tile. A clear layer that only catches touches doesn't count. */
export function isCovered(anchor: Anchor, { x, y, width }: Box): boolean {
  const [tile] = ancestorsOf(anchor);
  const stack = document.elementsFromPoint(x, y);
  // If the tile takes no hits itself, there is no telling what is above it and what below.
  return stack.slice(0, Math.max(0, stack.indexOf(tile))).some((element) => {
    const [, , , alpha = 1] =
      getComputedStyle(element)
        .backgroundColor.match(/[\d.]+/g)
        ?.map(Number) ?? [];
    return alpha > 0.8 && element.clientWidth > 2 * width && element.checkVisibility({ opacityProperty: true });
  });
}
