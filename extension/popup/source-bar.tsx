import type { TabReading } from '../messaging/background-requests.ts';
import type { Snapshot } from '../messaging/session.ts';
import { CandidateSwitch } from '../ui/candidate-switch.tsx';
import { t } from '../ui/text.ts';
import type { Send } from '../ui/use-session.ts';
import type { ImageReading } from './screenshot/use-image-reading.ts';

interface Props {
  tab?: TabReading;
  snapshot?: Snapshot;
  images: ImageReading;
  send: Send;
}

/** Says where the board came from, and offers the others. */
export function SourceBar({ tab, snapshot, images: { state, setState }, send }: Props) {
  const source = snapshot?.source;
  const page = tab?.outcome === 'found' ? tab.reading : undefined;
  const isReadingImage = state.phase === 'reading';

  function showPageBoard(): void {
    // A pasted image takes the place of the page's reading, which then has to be sent again.
    if (page && source && page.boards[source.chosen] !== source.board) void send({ type: 'read', reading: page });
    else void send({ type: 'chooseCandidate', index: source?.chosen ?? 0 });
  }

  return (
    <div class="source" aria-busy={!tab || isReadingImage}>
      <p role="status">{isReadingImage ? t('readingImage') : describeSource(tab, snapshot)}</p>
      {state.phase === 'read' && source?.doubts && (
        <button
          type="button"
          class="link"
          onClick={() =>
            setState({ phase: 'marking', image: state.image, boardBox: state.recognition.boardBox, hasMissed: false })
          }
        >
          {t('markBoard')}
        </button>
      )}
      {page && source?.isShown && (
        <CandidateSwitch source={source} choose={(index) => send({ type: 'chooseCandidate', index })} />
      )}
      {source?.isShown && snapshot?.hasTypedBoard && (
        <button type="button" class="link" onClick={() => send({ type: 'showTyped' })}>
          {t('showTyped')}
        </button>
      )}
      {page && source && !(source.isShown && (page.boards.includes(source.board) || source.site !== '')) && (
        <button type="button" class="link" onClick={showPageBoard}>
          {t('showPageBoard')}
        </button>
      )}
    </div>
  );
}

function describeSource(tab: TabReading | undefined, snapshot: Snapshot | undefined): string {
  if (!tab) return t('reading');
  const source = snapshot?.source;
  const isThisPages = tab.outcome === 'found' || source?.site === '';
  if (source?.doubts && isThisPages) return t(source.switchedToFree ? 'readFromImageWithFreeRules' : 'readFromImage');
  if (tab.outcome === 'none' && tab.closedOrigin) return t('closedFrame', { host: new URL(tab.closedOrigin).host });
  if (tab.outcome !== 'found') return t(tab.outcome === 'none' ? 'noBoard' : 'unscriptable');
  if (!source?.isShown) return t('typedBoard');
  return t(source.switchedToFree ? 'readWithFreeRules' : 'readFromPage');
}
