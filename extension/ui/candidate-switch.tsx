import type { PageSource } from '../messaging/session.ts';
import { t } from './text.ts';

interface Props {
  source: PageSource;
  choose(index: number): void;
}

/** Steps through the grids of a page that has several. */
export function CandidateSwitch({ source: { candidates, chosen }, choose }: Props) {
  if (candidates < 2) return null;
  return (
    <button type="button" class="link" onClick={() => choose((chosen + 1) % candidates)}>
      {t('otherBoard', { number: chosen + 1, count: candidates })}
    </button>
  );
}
