import type { TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { boundsOf, glyphsIn, type Point } from '../../../shared/grids/glyph.ts';
import { ARROW_KEYS } from '../../ui/arrow-keys.ts';
import type { PageCandidate } from '../reader/read-page.ts';

const WIDTH = 296;
const GAP = 32;
const KEY_STEP = 24;

/** Props for the panel's frame, which starts beside the board, and for the handle that moves it. */
export function usePlacement(board: PageCandidate | undefined) {
  const ref = useRef<HTMLElement>(null);
  const [moved, moveTo] = useState<Point>();
  const start = useRef<Point>(undefined);
  const grip = useRef<Point>(undefined);
  start.current ??= board && beside(board);
  const { x, y } = moved ?? start.current ?? { x: innerWidth, y: GAP };
  // The style sheet keeps the panel on the screen, so where it is may differ from where it was put.
  const corner = () => ref.current?.getBoundingClientRect() ?? { x, y };

  const handle = {
    onPointerDown({ clientX, clientY, pointerId, currentTarget, target }: TargetedPointerEvent<HTMLElement>) {
      if ((target as Element).closest('button:not(:first-child)')) return;
      grip.current = { x: clientX - corner().x, y: clientY - corner().y };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX, clientY, pointerId, currentTarget }: TargetedPointerEvent<HTMLElement>) {
      if (!grip.current || !currentTarget.hasPointerCapture(pointerId)) return;
      moveTo({ x: clientX - grip.current.x, y: clientY - grip.current.y });
    },
    onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
      const step = ARROW_KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      moveTo({ x: corner().x + step.x * KEY_STEP, y: corner().y + step.y * KEY_STEP });
    },
  };
  return { frame: { ref, style: { '--x': `${x}px`, '--y': `${y}px`, '--width': `${WIDTH}px` } }, handle };
}

/** At the edge of the window on the side with more room, since games keep their own controls close to the board. */
function beside({ grid }: PageCandidate): Point {
  const { x, y, height } = boundsOf(glyphsIn(grid));
  const top = Math.min(Math.max(GAP, y - height / 2), innerHeight / 3);
  return { x: x > innerWidth / 2 + GAP ? GAP / 2 : innerWidth - WIDTH - GAP, y: top };
}
