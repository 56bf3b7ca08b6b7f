import { isBusy, type Snapshot, type Status } from '../messaging/session.ts';
import { Pager } from './pager.tsx';
import { counted, t } from './text.ts';
import type { Send } from './use-session.ts';
import { WordList } from './word-list.tsx';

interface Props {
  snapshot: Snapshot;
  send: Send;
}

export function ResultsView({ snapshot: { status, results, dictionary }, send }: Props) {
  const select = (index: number) => send({ type: 'select', index });
  return (
    <>
      <div class="summary">
        <h2 aria-live="polite">{results ? counted('words', results.total) : describeWork(status)}</h2>
        {results && (
          <span class="facts quiet">
            {[dictionary.name, results.ticked > 0 && t('ticked', { count: results.ticked })]
              .filter(Boolean)
              .join(' · ')}
          </span>
        )}
        {results && <Pager first={results.first} total={results.total} turnTo={select} />}
      </div>
      {isBusy(status) && (
        <progress
          aria-label={describeWork(status)}
          value={status.phase === 'searching' ? status.progress : undefined}
        />
      )}
      {results && !results.complete && (
        <div class="notice warning" role="alert">
          <p>
            <strong>{t('incomplete')}</strong> {t('incompleteWhy', { steps: results.steps })}
          </p>
          <button type="button" onClick={() => send({ type: 'solve', toTheEnd: true })}>
            {t('searchToTheEnd')}
          </button>
        </div>
      )}
      {results &&
        (results.total > 0 ? (
          <WordList results={results} select={select} toggleTick={() => send({ type: 'toggleTick' })} />
        ) : (
          <p class="empty">{t('noWords')}</p>
        ))}
    </>
  );
}

function describeWork({ phase }: Status): string {
  if (phase === 'loading') return t('loading');
  return phase === 'searching' ? t('searching') : t('wordsLabel');
}
