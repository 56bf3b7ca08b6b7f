import { OPTIONS, type Options } from '../messaging/events.ts';
import type { SessionApi } from '../messaging/offscreen-api.ts';
import { Failure, StorageNotice } from '../ui/failure.tsx';
import { t } from '../ui/text.ts';
import { useDraft } from '../ui/use-draft.ts';
import { type LiveSession, useSession } from '../ui/use-session.ts';

/** These are settings of the popup's session, which every view then follows. */
export function PlayingSection() {
  const session = useSession(() => []);
  const { snapshot, lost, send } = session;
  return (
    <section aria-labelledby="playing">
      <h2 id="playing">{t('playing')}</h2>
      {OPTIONS.map((name) => (
        <OptionBox key={name} name={name} {...session} />
      ))}
      <Failure problem={lost} />
      {snapshot && <StorageNotice snapshot={snapshot} send={send} />}
    </section>
  );
}

function OptionBox({ name, snapshot, send }: LiveSession<SessionApi> & { name: keyof Options }) {
  const [isOn, turn] = useDraft(snapshot?.options[name] ?? false, (value) =>
    send({ type: 'option', name, isOn: value }),
  );
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        disabled={!snapshot}
        onChange={({ currentTarget }) => turn(currentTarget.checked)}
      />
      {t(`setting_${name}`)}
    </label>
  );
}
