import { BLOCKED } from '../../../shared/board/board-text.ts';
import { MAX_CELL_LETTERS } from '../../../shared/board/cells.ts';
import { type BoardBox, cellBox } from '../../../shared/grids/board-box.ts';
import type { Doubt } from '../../../shared/vision/recognise.ts';
import { counted, t } from '../../ui/text.ts';
import type { Send } from '../../ui/use-session.ts';

interface Props {
  /** Never empty. */
  doubts: Doubt[];
  columns: number;
  /** Known only until the popup closes. */
  image?: { url: string; boardBox: BoardBox };
  send: Send;
}

/** Asks about one uncertain cell at a time, beside that cell as the image has it. */
export function DoubtCheck({ doubts, columns, image, send }: Props) {
  const [{ cell, choices }] = doubts;
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  const answer = (letters: string) => send({ type: 'setCells', cells: [{ cell, letters }] });
  const keepAll = () =>
    send({ type: 'setCells', cells: doubts.map((doubt) => ({ cell: doubt.cell, letters: doubt.choices[0] })) });

  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const field = currentTarget as HTMLInputElement;
    const typed = field.value.replace(/\s/g, '');
    if (key !== 'Enter' || typed === '') return;
    field.value = '';
    void answer(typed);
  }

  return (
    <fieldset class="notice warning doubts" aria-label={t('doubtsLabel')}>
      {image && <CellPicture {...image} row={row} column={column} />}
      <div>
        <p role="status">
          <strong>{counted('doubts', doubts.length)}</strong> {t('doubtQuestion', { row: row + 1, column: column + 1 })}
        </p>
        <div class="row">
          {choices.map((text, index) => (
            // By place, so that the keyboard's focus stays put from one cell to the next.
            <button key={index} type="button" onClick={() => answer(text)}>
              {text === BLOCKED ? t('blocked') : text}
            </button>
          ))}
          <input
            aria-label={t('otherLetter')}
            placeholder={t('otherLetter')}
            maxLength={MAX_CELL_LETTERS}
            onKeyDown={onKeyDown}
          />
          {doubts.length > 1 && (
            <button type="button" class="link" onClick={keepAll}>
              {t('keepAll')}
            </button>
          )}
        </div>
      </div>
    </fieldset>
  );
}

function CellPicture({ url, boardBox, row, column }: { url: string; boardBox: BoardBox; row: number; column: number }) {
  const { x, y, width, height } = cellBox(boardBox, row, column);
  return (
    <svg
      viewBox={`${x - width / 2} ${y - height / 2} ${width} ${height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <image href={url} width="1" height="1" preserveAspectRatio="none" />
    </svg>
  );
}
