import type { Problem } from '../../shared/errors.ts';
import type { Repair } from '../../shared/puzzles/paths/repairs.ts';
import { MIN_LENGTH_RANGE, RULES_IDS, type RulesId } from '../../shared/puzzles/paths/rules.ts';
import { type Inputs, isBusy, type Snapshot } from '../messaging/session.ts';
import { describeProblem, t } from '../ui/text.ts';
import { useDraft } from '../ui/use-draft.ts';
import type { Send } from '../ui/use-session.ts';

const EXAMPLE = 'RATS\nEINO\nTLDE\nSAMP';
const MIN_LENGTHS = Array.from({ length: MIN_LENGTH_RANGE.max + 1 }, (_, n) => n).slice(MIN_LENGTH_RANGE.min);

interface Props {
  snapshot: Snapshot;
  lost?: Problem;
  send: Send;
}

export function BoardForm({
  snapshot: { inputs, status, repairs, dictionary, dictionaries, suggested },
  lost,
  send,
}: Props) {
  const edit = (change: Partial<Inputs>) => send({ type: 'edit', inputs: change });
  const [board, setBoard] = useDraft(inputs.board, (text) => edit({ board: text }));
  const problem = lost ?? (status.phase === 'failed' ? status.problem : undefined);

  function onSubmit(event: Event): void {
    event.preventDefault();
    void send({ type: 'solve' });
  }

  function solveWith(change: Partial<Inputs>): void {
    void edit(change);
    void send({ type: 'solve' });
  }

  function apply({ board: repaired, rules }: Repair): void {
    solveWith(rules === inputs.rules ? { board: repaired } : { board: repaired, rules });
  }

  return (
    <form onSubmit={onSubmit}>
      <div class="board-field">
        <label for="board">{t('board')}</label>
        <textarea
          id="board"
          value={board}
          wrap="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby="problem example"
          onInput={(event) => setBoard(event.currentTarget.value)}
        />
        <figure id="example">
          <figcaption>{t('example')}</figcaption>
          <pre>{EXAMPLE}</pre>
        </figure>
      </div>
      {(problem || suggested || repairs.length > 0) && (
        <div class={problem ? 'notice error' : 'row'}>
          {problem && (
            <p id="problem" role="alert">
              {describeProblem(problem)}
            </p>
          )}
          {suggested && (
            <button type="button" class="link" onClick={() => solveWith({ dictionary: suggested.id })}>
              {t('useDictionary', { name: suggested.name })}
            </button>
          )}
          {repairs.map((repair) => (
            <button key={repair.kind} type="button" class="link" onClick={() => apply(repair)}>
              {t(`repair_${repair.kind}`, { side: repair.board.split('\n').length })}
            </button>
          ))}
        </div>
      )}
      <div class="choices">
        <label>
          {t('dictionary')}
          <select value={dictionary.id} onChange={(event) => edit({ dictionary: event.currentTarget.value })}>
            {dictionaries.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          {t('rules')}
          <select value={inputs.rules} onChange={(event) => edit({ rules: event.currentTarget.value as RulesId })}>
            {RULES_IDS.map((id) => (
              <option key={id} value={id}>
                {nameOfRules(id)}
              </option>
            ))}
          </select>
        </label>
        <label>
          {t('minLength')}
          <select value={inputs.minLength} onChange={(event) => edit({ minLength: Number(event.currentTarget.value) })}>
            {MIN_LENGTHS.map((length) => (
              <option key={length}>{length}</option>
            ))}
          </select>
        </label>
      </div>
      <div class="actions">
        <button type="submit" class="primary" title={t('solveShortcut')} aria-keyshortcuts="Control+Enter Meta+Enter">
          {t('solve')}
        </button>
        <button type="button" aria-disabled={!isBusy(status)} onClick={() => send({ type: 'cancel' })}>
          {t('cancel')}
        </button>
        <button type="button" onClick={() => send({ type: 'reset' })}>
          {t('reset')}
        </button>
      </div>
    </form>
  );
}

/** Keys in `_locales` can't hold a hyphen. */
type Underscored<Id> = Id extends `${infer Head}-${infer Tail}` ? `${Head}_${Tail}` : Id;

function nameOfRules(id: RulesId): string {
  return t(`rules_${id.replace('-', '_') as Underscored<RulesId>}`);
}
