import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Box, median } from '../../../shared/grids/glyph.ts';
import type { Drawn } from '../../messaging/content-api.ts';
import { PathDrawing } from '../../ui/path-drawing.tsx';
import { type Anchor, ancestorsOf, measure } from '../reader/page-tree.ts';
import type { PageCandidate } from '../reader/read-page.ts';

interface Props {
  candidate: PageCandidate;
  answer: Drawn;
  /** Gets a `move` event whenever the tiles may have moved. */
  moves: EventTarget;
}

/** The path over the game's own tiles, which are measured again in each frame in which they may have moved. */
export function PathOverlay({ candidate, answer, moves }: Props) {
  const path = answer.cells;
  const svg = useRef<SVGSVGElement>(null);
  const [drawing, setDrawing] = useState<{ viewBox?: string; tiles: Box[] }>({ tiles: [] });
  useLayoutEffect(() => {
    let frame = 0;
    function align(): void {
      frame = 0;
      const { x, y, width, height } = svg.current?.getBoundingClientRect() ?? new DOMRect();
      // With its own box as the viewBox, it draws in the viewport's pixels whatever zoom the page has set.
      setDrawing({ viewBox: `${x} ${y} ${width} ${height}`, tiles: tilesOn(candidate, path) });
    }
    function onMove(): void {
      frame ||= requestAnimationFrame(align);
    }
    align();
    moves.addEventListener('move', onMove);
    return () => {
      moves.removeEventListener('move', onMove);
      cancelAnimationFrame(frame);
    };
  }, [candidate, path, moves]);

  return (
    <svg ref={svg} class="overlay" viewBox={drawing.viewBox} aria-hidden="true">
      <PathDrawing points={drawing.tiles} cellSize={pitchOf(drawing.tiles)} answer={answer} />
    </svg>
  );
}

/** Empty while any of them is out of sight. A letter that the user typed into a hole has no tile, and is passed over. */
function tilesOn({ grid }: PageCandidate, path: readonly number[]): Box[] {
  const glyphs = grid.flat();
  const anchors = path.flatMap((cell) => glyphs[cell]?.anchor ?? []);
  const tiles = anchors.map(measure);
  return tiles.every((tile, step) => tile.width > 0 && !isCovered(anchors[step], tile)) ? tiles : [];
}

function pitchOf(tiles: readonly Box[]): number {
  const steps = tiles
    .slice(1)
    .map(({ x, y }, index) => Math.max(Math.abs(x - tiles[index].x), Math.abs(y - tiles[index].y)));
  return median(steps) || (tiles[0]?.width ?? 0);
}

/** Whether one of the game's own dialogs lies over a tile. A clear layer that only catches touches doesn't count. */
function isCovered(anchor: Anchor, { x, y, width }: Box): boolean {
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
