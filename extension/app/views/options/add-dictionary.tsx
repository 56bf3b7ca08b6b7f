import { useEffect, useRef, useState } from 'preact/hooks';
import type { ImportRequest, ImportStatus } from '../../api/dictionaries.ts';
import { Failure, useAttempt } from '../controls/failure.tsx';
import { t } from '../text.ts';
import { EMPTY_DRAFT, requestOf, suitsDaemon, usePasted, withoutProposals, withProposals } from './import-draft.ts';
import { ImportFields } from './import-fields.tsx';
import { OtherLanguages } from './other-languages.tsx';
import { ReportView } from './report-view.tsx';
import type { LiveDictionaries } from './use-dictionaries.ts';
import { usePreview } from './use-preview.ts';

export function AddDictionary({ snapshot, api }: LiveDictionaries) {
  const { importing, daemon, dictionaries } = snapshot;
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [problem, attempt] = useAttempt();
  const isConnected = daemon.status.phase === 'connected';
  const isRunning = importing?.phase === 'running';
  const usesDaemon = isConnected && (draft.usesDaemon ?? suitsDaemon(draft));
  const pasted = usePasted(draft);
  const request = requestOf(draft, pasted);
  const preview = usePreview(isRunning ? undefined : request, api);
  useEffect(() => {
    const { report } = preview;
    if (report) setDraft((before) => withProposals(before, report));
  }, [preview.report]);
  // A proposal is for the words that it came from.
  useEffect(() => setDraft(withoutProposals), [!request, draft.files[0]?.url]);
  // The form is kept after a failure or a cancel, so that it can be corrected, and after another tab's import.
  const [ownImport, setOwnImport] = useState<string>();
  const isAdded = importing?.phase === 'done' && importing.id === ownImport;
  useEffect(() => void (isAdded && setDraft(EMPTY_DRAFT)), [isAdded]);

  const stored = daemon.status.phase === 'connected' && usesDaemon ? daemon.status.dictionaries : [];
  const replaces = [...dictionaries.filter(({ isBundled }) => !isBundled), ...stored].some(
    ({ name }) => name === request?.name,
  );

  async function add(shown: ImportRequest): Promise<void> {
    // Add may be pressed before the preview has proposed anything. If that fails, so will the import, and say why.
    const report = preview.report ?? (await api.previewImport(shown, crypto.randomUUID()).catch(() => undefined));
    const asked = (report && requestOf(withProposals(draft, report), pasted)) ?? shown;
    setOwnImport(await api.startImport({ ...asked, usesDaemon, mayReplace: replaces && asked.name === shown.name }));
  }

  const isStarting = useRef(false);
  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (!request || isStarting.current) return;
    isStarting.current = true;
    await attempt(add(request));
    isStarting.current = false;
  }

  return (
    <section aria-labelledby="add">
      <h2 id="add">{t('addDictionary')}</h2>
      <div aria-live="polite">
        {importing && (
          <ImportOutcome
            status={importing}
            end={() => attempt(isRunning ? api.cancelImport(importing.id) : api.dismissImport(importing.id))}
          />
        )}
      </div>
      <form onSubmit={onSubmit} hidden={isRunning}>
        <OtherLanguages />
        <ImportFields draft={draft} change={(change) => setDraft((before) => ({ ...before, ...change }))} />
        <div aria-live="polite">
          {preview.report && <ReportView title={t('preview')} report={preview.report} />}
          <Failure problem={preview.problem} />
        </div>
        <Failure problem={problem} />
        <div class="row spread">
          <button type="submit" class="primary" disabled={!request}>
            {replaces ? t('replace', { name: request?.name ?? '' }) : t('add')}
          </button>
          {isConnected && (
            <label class="check">
              <input
                type="checkbox"
                checked={usesDaemon}
                onChange={({ currentTarget }) => setDraft({ ...draft, usesDaemon: currentTarget.checked })}
              />
              {t('compileWithDaemon')}
            </label>
          )}
        </div>
      </form>
    </section>
  );
}

function ImportOutcome({ status, end }: { status: ImportStatus; end(): void }) {
  const { name, isCancelAsked } = status;
  return (
    <div class="outcome">
      {status.phase === 'running' && (
        <label>
          {t(isCancelAsked ? 'cancelling' : 'compiling', { name })}
          <progress value={status.progress} />
        </label>
      )}
      {status.phase === 'failed' && <Failure problem={status.problem} />}
      {status.phase === 'done' && isCancelAsked && <p class="notice warning">{t('cancelledTooLate', { name })}</p>}
      {status.phase === 'done' && (
        <ReportView
          title={t('added', {
            name,
            kept: status.report.kept,
            merged: status.report.merged,
            skipped: status.report.skipped,
          })}
          report={status.report}
        />
      )}
      <button type="button" onClick={end}>
        {t(status.phase === 'running' ? 'cancel' : 'close')}
      </button>
    </div>
  );
}
