import { BLOCKED, type CellTexts } from '../../shared/board/board-text.ts';
import { PathDrawing } from './path-drawing.tsx';
import { t } from './text.ts';

interface Props {
  grid: CellTexts;
  path?: readonly number[];
}

export function BoardGrid({ grid, path = [] }: Props) {
  const [rows, columns] = [grid.length, grid[0].length];
  const points = path.map((cell) => ({ x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 }));
  const shape = { '--rows': rows, '--columns': columns, '--side': Math.max(rows, columns, 3) };
  return (
    <div class="grid" style={shape} role="img" aria-label={t('gridLabel', { rows, columns })}>
      {grid.flat().map((text, cell) => {
        const step = path.indexOf(cell) + 1;
        return (
          <div key={cell} class="cell" data-blocked={text === BLOCKED || undefined} data-step={step || undefined}>
            <span data-long={text.length > 1 || undefined}>{text === BLOCKED ? '' : text}</span>
          </div>
        );
      })}
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <PathDrawing points={points} cellSize={1} />
      </svg>
    </div>
  );
}
