import type { TabReading } from '../messaging/background-requests.ts';
import type { Snapshot } from '../messaging/session.ts';
import { CandidateSwitch } from '../ui/candidate-switch.tsx';
import { t } from '../ui/text.ts';
import type { Send } from '../ui/use-session.ts';

interface Props {
  tab?: TabReading;
  snapshot?: Snapshot;
  send: Send;
}

/** Says where the board came from, and offers the other one. */
export function SourceBar({ tab, snapshot, send }: Props) {
  const source = snapshot?.source;
  return (
    <div class="source" aria-busy={!tab}>
      <p role="status">{describeSource(tab, snapshot)}</p>
      {tab?.outcome === 'found' && source?.isShown && (
        <CandidateSwitch source={source} choose={(index) => send({ type: 'chooseCandidate', index })} />
      )}
      {source?.isShown && snapshot?.hasTypedBoard && (
        <button type="button" class="link" onClick={() => send({ type: 'showTyped' })}>
          {t('showTyped')}
        </button>
      )}
      {tab?.outcome === 'found' && source && !source.isShown && (
        <button type="button" class="link" onClick={() => send({ type: 'chooseCandidate', index: source.chosen })}>
          {t('showPageBoard')}
        </button>
      )}
    </div>
  );
}

function describeSource(tab: TabReading | undefined, snapshot: Snapshot | undefined): string {
  if (!tab) return t('reading');
  if (tab.outcome === 'none' && tab.closedOrigin) return t('closedFrame', { host: new URL(tab.closedOrigin).host });
  if (tab.outcome !== 'found') return t(tab.outcome === 'none' ? 'noBoard' : 'unscriptable');
  if (!snapshot?.source?.isShown) return t('typedBoard');
  return t(snapshot.source.switchedToFree ? 'readWithFreeRules' : 'readFromPage');
}
