import { Failure, StorageNotice } from '../ui/failure.tsx';
import { t } from '../ui/text.ts';
import { useDraft } from '../ui/use-draft.ts';
import { useSession } from '../ui/use-session.ts';

/** Hints are a setting of the popup's session, which every view then follows. */
export function PlayingSection() {
  const { snapshot, lost, send } = useSession(() => []);
  const [hints, setHints] = useDraft(snapshot?.hints ?? false, (isOn) => send({ type: 'hints', isOn }));
  return (
    <section aria-labelledby="playing">
      <h2 id="playing">{t('playing')}</h2>
      <label class="check">
        <input
          type="checkbox"
          checked={hints}
          disabled={!snapshot}
          onChange={({ currentTarget }) => setHints(currentTarget.checked)}
        />
        {t('hintsSetting')}
      </label>
      <Failure problem={lost} />
      {snapshot && <StorageNotice snapshot={snapshot} send={send} />}
    </section>
  );
}
