import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../shared/errors.ts';
import type { Edit } from '../messaging/events.ts';
import { isBusy, type Snapshot } from '../messaging/snapshot.ts';
import { describeProblem, t } from '../ui/text.ts';
import { useDraft } from '../ui/use-draft.ts';
import type { Send } from '../ui/use-session.ts';
import { PathsChoices } from './paths-choices.tsx';

const EXAMPLE = 'RATS\nEINO\nTLDE\nSAMP';

/** By kind of puzzle, the controls for what it has besides a board and a dictionary. */
const CHOICES = { paths: PathsChoices };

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
  const edit = (change: Edit) => send({ type: 'edit', ...change });
  const [board, setBoard] = useDraft(inputs.puzzle.board, (text) => edit({ puzzle: { board: text } }));
  const Choices = CHOICES[inputs.puzzle.kind];
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void (board.trim() === '' && field.current?.focus()), []);
  const problem = lost ?? (status.phase === 'failed' ? status.problem : undefined);

  function onSubmit(event: Event): void {
    event.preventDefault();
    void send({ type: 'solve' });
  }

  function solveWith(change: Edit): void {
    void edit(change);
    if (change.puzzle?.board !== undefined) void send({ type: 'solve' });
  }

  return (
    <form onSubmit={onSubmit}>
      <div class="board-field">
        <label for="board">{t('board')}</label>
        <textarea
          ref={field}
          id="board"
          value={board}
          wrap="off"
          spellcheck={false}
          aria-invalid={problem !== undefined}
          aria-describedby="problem example"
          title={t('typingHelp')}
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
          {repairs.map(({ name, change }) => (
            <button key={name} type="button" class="link" onClick={() => solveWith({ puzzle: change })}>
              {t(`repair_${name}`, { side: change.board?.split('\n').length ?? 0 })}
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
        <Choices puzzle={inputs.puzzle} change={(puzzle) => edit({ puzzle })} />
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
