import { useEffect } from 'preact/hooks';
import { isBusy, type SessionEvent, type Snapshot, selectedWord } from '../messaging/session.ts';
import { BoardGrid } from '../ui/board-grid.tsx';
import { ResultsView } from '../ui/results-view.tsx';
import { describeProblem, t } from '../ui/text.ts';
import { useSession } from '../ui/use-session.ts';
import { BoardForm } from './board-form.tsx';
import { PageActions } from './page-actions.tsx';
import { SourceBar } from './source-bar.tsx';
import { useTabReading } from './use-tab-reading.ts';

/** A new offscreen document has the saved inputs, but no job and no result. */
function recover({ status, inputs }: Snapshot): SessionEvent[] {
  const edit: SessionEvent = { type: 'edit', inputs };
  return isBusy(status) || status.phase === 'solved' ? [edit, { type: 'solve' }] : [edit];
}

export function Popup() {
  const { snapshot, lost, send } = useSession(recover);
  const tab = useTabReading(send);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void send({ type: 'solve' });
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [send]);

  const results = snapshot?.results;
  return (
    <>
      <header>
        <img src="/icons/48.png" alt="" />
        <h1>Dawgle</h1>
        <SourceBar tab={tab?.reading} snapshot={snapshot} send={send} />
        {tab && <PageActions tab={tab} source={snapshot?.source} send={send} />}
      </header>
      <main>
        {!snapshot && lost && <p class="notice error">{describeProblem(lost)}</p>}
        {snapshot && (
          <>
            <section class="board-side" aria-label={t('boardSection')}>
              <div class="tray">
                {snapshot.grid ? (
                  <BoardGrid grid={snapshot.grid} path={selectedWord(snapshot)?.path} />
                ) : (
                  <p class="empty">{t('typingHelp')}</p>
                )}
              </div>
              <BoardForm snapshot={snapshot} lost={lost} send={send} />
            </section>
            <section class="word-side" aria-label={t('resultsSection')}>
              <ResultsView snapshot={snapshot} send={send} />
              {!results && <p class="empty">{isBusy(snapshot.status) ? '' : t('nothingYet')}</p>}
              <p class="quiet">{t('disclaimer')}</p>
            </section>
          </>
        )}
      </main>
    </>
  );
}
