import { useState } from 'preact/hooks';
import { BLOCKED } from '../../shared/board/board-text.ts';
import type { CellFilter } from '../../shared/puzzles/kind.ts';
import { selectedAnswer } from '../messaging/snapshot.ts';
import { ARROW_KEYS } from './arrow-keys.ts';
import { PathDrawing } from './path-drawing.tsx';
import { counted, t } from './text.ts';
import type { SessionProps } from './use-session.ts';

/** A click narrows the list to the words that start at a cell, a second to those through it, and a third undoes that. */
function filterAfterClick(current: CellFilter | null, cell: number): CellFilter | null {
  if (current?.cell !== cell) return { cell, mode: 'starts' };
  return current.mode === 'starts' ? { cell, mode: 'through' } : null;
}

/** One tab stop, within which the arrow keys move. */
export function BoardGrid({ snapshot, send }: SessionProps) {
  const { grid, results, view, doubts } = snapshot;
  const [focused, setFocused] = useState(0);
  if (!grid) return null;
  const [rows, columns] = [grid.length, grid[0].length];
  const path = selectedAnswer(snapshot)?.cells ?? [];
  const points = path.map((cell) => ({ x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 }));
  const size = { '--rows': rows, '--columns': columns };

  function onKeyDown(event: KeyboardEvent, cell: number): void {
    const arrow = ARROW_KEYS[event.key];
    if (!arrow) return;
    event.preventDefault();
    (event.currentTarget as Element).parentElement
      ?.querySelectorAll('button')
      [cell + arrow.x + arrow.y * columns]?.focus();
  }

  return (
    <fieldset class="grid" style={size} aria-label={t('gridLabel', { rows, columns })}>
      {grid.flat().map((text, cell) => {
        const [step, starts] = [path.indexOf(cell) + 1, results?.starts?.[cell]];
        const isDoubted = doubts.some((doubt) => doubt.cell === cell);
        const place = t('cellLabel', {
          letter: text === BLOCKED ? t('blocked') : text,
          row: Math.floor(cell / columns) + 1,
          column: (cell % columns) + 1,
        });
        return (
          <button
            key={cell}
            type="button"
            class="cell"
            tabIndex={cell === Math.min(focused, rows * columns - 1) ? 0 : -1}
            title={results && t('cellHelp')}
            aria-label={[
              place,
              isDoubted && t('uncertain'),
              step && t('step', { step }),
              starts && counted('starts', starts),
            ]
              .filter(Boolean)
              .join(', ')}
            aria-pressed={results && view.cell?.cell === cell}
            data-blocked={text === BLOCKED || undefined}
            data-doubted={isDoubted || undefined}
            data-step={step || undefined}
            data-starts={starts || undefined}
            onFocus={() => setFocused(cell)}
            onKeyDown={(event) => onKeyDown(event, cell)}
            onClick={() =>
              results && text !== BLOCKED && send({ type: 'view', change: { cell: filterAfterClick(view.cell, cell) } })
            }
          >
            <span data-long={text.length > 1 || undefined}>{text === BLOCKED ? '' : text}</span>
            {isDoubted && <sup>?</sup>}
          </button>
        );
      })}
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <PathDrawing points={points} cellSize={1} />
      </svg>
    </fieldset>
  );
}
