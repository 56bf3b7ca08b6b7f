import { WORDS_PER_PAGE } from '../messaging/session.ts';
import { IconButton } from './buttons.tsx';
import { t } from './text.ts';

interface Props {
  /** The index of the first item shown. */
  first: number;
  total: number;
  turnTo(first: number): void;
}

export function Pager({ first, total, turnTo }: Props) {
  const pages = Math.ceil(total / WORDS_PER_PAGE);
  const page = first / WORDS_PER_PAGE + 1;
  if (pages < 2) return null;
  return (
    <div class="pager">
      <IconButton
        icon="left"
        label={t('previousPage')}
        isOff={page === 1}
        onClick={() => turnTo(first - WORDS_PER_PAGE)}
      />
      <span>{t('pageOf', { page, pages })}</span>
      <IconButton
        icon="right"
        label={t('nextPage')}
        isOff={page === pages}
        onClick={() => turnTo(first + WORDS_PER_PAGE)}
      />
    </div>
  );
}
