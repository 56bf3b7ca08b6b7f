import type { Ref } from 'preact';
import { useImperativeHandle, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { SessionEvent } from '../../messaging/events.ts';
import { selectedAnswer } from '../../messaging/snapshot.ts';
import { BoardGrid } from '../../ui/board-grid.tsx';
import { IconButton } from '../../ui/buttons.tsx';
import { CandidateSwitch } from '../../ui/candidate-switch.tsx';
import { CorrectionNotice } from '../../ui/cell-editor.tsx';
import { StorageNotice } from '../../ui/failure.tsx';
import { ResultsView } from '../../ui/results-view.tsx';
import { counted, describeProblem, t } from '../../ui/text.ts';
import { type Send, useSession } from '../../ui/use-session.ts';
import { WordActions } from '../../ui/word-actions.tsx';
import { type BoardTracker, shownOn, type TrackedPage } from '../board-tracker.ts';
import { followBoard } from '../follow-board.ts';
import { followLists } from '../found-words.ts';
import { readingOf } from '../frame-reading.ts';
import { PathOverlay } from './path-overlay.tsx';
import { usePlacement } from './use-placement.ts';

interface Props {
  tracker: BoardTracker;
  /** Lets a keyboard shortcut reach the session. */
  sendRef: Ref<Send>;
  pick(): void;
  close(): void;
}

/** The page's board, kept current, and a target that gets a `move` event whenever its tiles may have moved. */
function useTrackedPage(tracker: BoardTracker) {
  const [page, setPage] = useState<TrackedPage>();
  const moves = useMemo(() => new EventTarget(), []);
  useLayoutEffect(() => {
    const following = new AbortController();
    followBoard(tracker, { read: setPage, moved: () => moves.dispatchEvent(new Event('move')) }, following.signal);
    return () => following.abort();
  }, [tracker, moves]);
  return { page, setPage, moves };
}

/** The lists of words beside the page's board. Each round starts afresh. */
function usePageLists(page: TrackedPage | undefined): string[][] {
  const candidate = page && shownOn(page);
  const [seen, setSeen] = useState<{ board: string; lists: string[][] }>();
  useLayoutEffect(() => {
    const following = new AbortController();
    if (candidate)
      followLists(candidate, page.roots, (lists) => setSeen({ board: candidate.board, lists }), following.signal);
    return () => following.abort();
  }, [candidate?.board]);
  return seen && seen.board === candidate?.board ? seen.lists : [];
}

export function Panel({ tracker, sendRef, pick, close }: Props) {
  const { page, setPage, moves } = useTrackedPage(tracker);
  const onPage = page && shownOn(page);
  const reading = onPage && readingOf(onPage);
  const lists = usePageLists(page);
  const read: SessionEvent[] = reading
    ? [
        { type: 'read', reading },
        { type: 'pageLists', lists },
      ]
    : [];
  const { snapshot, lost, send } = useSession(() => read);
  useImperativeHandle(sendRef, () => send, [send]);
  // A page is read more often than it changes, so its readings are compared by value.
  useLayoutEffect(() => read.forEach(send), [JSON.stringify(read)]);

  const origin = snapshot?.inputs.origin;
  // Until the session has caught up, its answers are for the board before.
  const candidate = origin?.from !== 'typed' && origin?.read.board === onPage?.board ? onPage : undefined;
  const current = candidate && snapshot ? selectedAnswer(snapshot) : undefined;
  const [isCollapsed, setCollapsed] = useState(false);
  const { frame, handle } = usePlacement(onPage);
  const problem = lost ?? (candidate && snapshot?.status.phase === 'failed' ? snapshot.status.problem : undefined);
  const doubts = (candidate && snapshot?.doubts.length) ?? 0;

  function choose(index: number): void {
    if (page) tracker.choose(page.candidates[index]);
    setPage(tracker.read());
  }

  const showsResults = reading && snapshot && !problem;
  const footer = (
    <footer class="row">
      {page && <CandidateSwitch count={page.candidates.length} chosen={page.chosen ?? 0} choose={choose} />}
      <button type="button" class="link" onClick={pick}>
        {t('pickBoard')}
      </button>
    </footer>
  );

  return (
    <>
      {candidate && current && <PathOverlay candidate={candidate} answer={current} moves={moves} />}
      <section class="panel" aria-label="Dawgle" {...frame}>
        <header {...handle}>
          <IconButton icon="grip" label={t('movePanel')} />
          {current ? <WordActions current={current} send={send} /> : <strong class="current">Dawgle</strong>}
          <IconButton
            icon={isCollapsed ? 'down' : 'up'}
            label={t(isCollapsed ? 'expand' : 'collapse')}
            onClick={() => setCollapsed(!isCollapsed)}
          />
          <IconButton icon="close" label={t('close')} onClick={close} />
        </header>
        <div class="body" hidden={isCollapsed}>
          {problem && (
            <div class="notice error" role="alert">
              <p>{describeProblem(problem)}</p>
              {/^(board|cell)/.test(problem.code) ? (
                <p>{t('fixInPopup')}</p>
              ) : (
                <button type="button" onClick={() => send({ type: 'solve' })}>
                  {t('retry')}
                </button>
              )}
            </div>
          )}
          {snapshot && <StorageNotice snapshot={snapshot} send={send} />}
          {candidate && snapshot && <CorrectionNotice snapshot={snapshot} send={send} />}
          {doubts > 0 && !problem && (
            <p class="notice warning" role="status">
              {counted('doubts', doubts)} {t('fixInPopup')}
            </p>
          )}
          {!reading && (
            <p class="empty" role="status">
              {t('waitingForBoard')}
            </p>
          )}
          {showsResults && (
            <ResultsView
              snapshot={snapshot}
              send={send}
              footer={footer}
              tools={<BoardGrid snapshot={snapshot} send={send} />}
            />
          )}
          {!showsResults && footer}
        </div>
      </section>
    </>
  );
}
