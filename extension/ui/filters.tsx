// The ways to narrow and sort the list that need no typing.

import type { View } from '../messaging/events.ts';
import type { Snapshot } from '../messaging/snapshot.ts';
import { Toggle } from './buttons.tsx';
import { counted, formatNumber, t } from './text.ts';
import type { SessionProps } from './use-session.ts';

export function LengthFilter({ snapshot: { results, view }, send }: SessionProps) {
  if (!results?.lengths.length) return null;
  return (
    <fieldset class="row">
      <legend>{t('length')}</legend>
      {results.lengths.map(({ length, count }) => (
        <Toggle
          key={length}
          isOn={view.length === length}
          label={`${counted('letters', length)}${t('colon')} ${counted('words', count)}`}
          change={(isOn) => send({ type: 'view', change: { length: isOn ? length : null } })}
        >
          <strong>{length}</strong> <small>×{formatNumber(count)}</small>
        </Toggle>
      ))}
    </fieldset>
  );
}

export function Choices({ snapshot: { results, view, hints, isEnglish }, send }: SessionProps) {
  const change = (part: Partial<View>) => send({ type: 'view', change: part });
  return (
    <>
      <fieldset class="row">
        <legend>{t('sortBy')}</legend>
        {results?.orders.map((order) => (
          <Toggle key={order} isOn={results.order === order} change={() => change({ order })}>
            {t(`sort_${order}`)}
          </Toggle>
        ))}
      </fieldset>
      <fieldset class="row">
        <legend>{t('show')}</legend>
        {isEnglish && (
          <Toggle isOn={view.commonOnly} change={(commonOnly) => change({ commonOnly })}>
            {t('commonOnly')}
          </Toggle>
        )}
        <Toggle isOn={hints} change={(isOn) => send({ type: 'hints', isOn })}>
          {t('hintsOnly')}
        </Toggle>
      </fieldset>
    </>
  );
}

/** In words, each filter that is on. */
export function describeFilters({ view: { text, length, cell, commonOnly }, grid, isEnglish }: Snapshot): string[] {
  const letter = (cell && grid?.flat()[cell.cell]) ?? '';
  return [
    cell && t(cell.mode === 'starts' ? 'startingAt' : 'passingThrough', { letter }),
    length && counted('letters', length),
    text.trim() && t('containing', { text: text.trim().toUpperCase() }),
    commonOnly && isEnglish && t('commonOnly'),
  ].filter((part): part is string => Boolean(part));
}
