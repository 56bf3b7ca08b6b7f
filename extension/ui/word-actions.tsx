import type { ListedWord } from '../messaging/session.ts';
import { IconButton } from './buttons.tsx';
import { counted, t } from './text.ts';
import type { Send } from './use-session.ts';

/** For a screen reader, which would read out each dot of a hint. */
export function spokenWord({ word, unseen }: ListedWord): string | undefined {
  return unseen > 0 ? `${word.slice(0, -unseen)} ${counted('unseen', unseen)}`.trim() : undefined;
}

/** The selected word, and what can be done with it. */
export function WordActions({ current, send }: { current: ListedWord; send: Send }) {
  const { word, unseen, isTicked } = current;
  return (
    <>
      <strong class="current" aria-live="polite">
        {word}
      </strong>
      {unseen > 0 && <IconButton icon="bulb" label={t('reveal')} onClick={() => send({ type: 'reveal' })} />}
      {unseen === 0 && <IconButton icon="hide" label={t('hideWord')} onClick={() => send({ type: 'hideWord' })} />}
      <IconButton
        icon={isTicked ? 'undo' : 'tick'}
        label={t(isTicked ? 'untick' : 'tickAndAdvance')}
        onClick={() => send({ type: isTicked ? 'toggleTick' : 'tickAndAdvance' })}
      />
    </>
  );
}
