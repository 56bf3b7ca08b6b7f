import { EventEmitter } from 'node:events';
import { englishMessage, fail, type Problem, problem, toProblem } from '../../shared/errors.ts';
import type { Diagnostic, NoticeOf, Notification, ResultOf } from '../../shared/protocol/messages.ts';
import type { CompileJob } from '../../shared/wordlist/compile-job.ts';
import { type CompileReport, SKIP_REASONS } from '../../shared/wordlist/report.ts';
import { CompileQueue, type JobControl } from './compile-queue.ts';
import type { Store } from './store.ts';

/** The daemon's dictionaries: it compiles them into the store, and announces what happens to them. */
export class Dictionaries {
  readonly store: Store;
  readonly events = new EventEmitter<{ [Name in Notification]: [NoticeOf<Name>] }>().setMaxListeners(0);
  /** The names that the watched folder supplies. */
  readonly watched = new Set<string>();
  readonly #queue = new CompileQueue();
  readonly #diagnostics = new Map<string, Diagnostic[]>();

  constructor(store: Store) {
    this.store = store;
  }

  list(): ResultOf<'dictionary/list'> {
    const damaged = [...this.store.damaged].map(([name, fault]) => ({
      name,
      diagnostics: [diagnosticOf('error', fault)],
    }));
    const published = [...this.#diagnostics].map(([name, diagnostics]) => ({ name, diagnostics }));
    return { dictionaries: this.store.list(), diagnostics: [...published, ...damaged] };
  }

  checkIsFree(name: string): void {
    if (this.watched.has(name)) fail('nameWatched', { name });
  }

  /** A compile that fails leaves the stored dictionary as it was. */
  async compile(job: CompileJob, control: JobControl): Promise<ResultOf<'dictionary/compile'>> {
    const { file, summary, report } = await this.#queue.run(job, control);
    const { stored, isChanged } = await this.store.put(file, summary);
    if (isChanged) this.events.emit('dictionary/didChange', { name: stored.name, dictionary: stored });
    this.publish(stored.name, diagnosticsIn(report));
    return { dictionary: stored, report };
  }

  async remove(name: string): Promise<void> {
    await this.store.remove(name);
    this.publish(name, []);
    this.events.emit('dictionary/didChange', { name });
  }

  publishError(name: string, error: unknown): void {
    this.publish(name, [diagnosticOf('error', toProblem(error))]);
  }

  /** Replaces the name's diagnostics. */
  publish(name: string, diagnostics: Diagnostic[]): void {
    if (diagnostics.length > 0) this.#diagnostics.set(name, diagnostics);
    else this.#diagnostics.delete(name);
    this.events.emit('dictionary/publishDiagnostics', { name, diagnostics });
  }
}

function diagnosticOf(severity: Diagnostic['severity'], fault: Problem): Diagnostic {
  const { file, line } = fault.params;
  return {
    severity,
    file: file?.toString(),
    line: typeof line === 'number' ? line : undefined,
    message: englishMessage(fault),
    problem: fault,
  };
}

function diagnosticsIn({ warnings, files }: CompileReport): Diagnostic[] {
  const skips = files.flatMap(({ name, skipped }) =>
    skipped
      .filter(({ reason }) => reason !== 'excluded')
      .flatMap(({ reason, examples }) =>
        examples.map(({ line, text }) => ({
          ...diagnosticOf('warning', problem('lineSkipped', { text, reason: SKIP_REASONS[reason] })),
          file: name,
          line,
        })),
      ),
  );
  return [...warnings.map((warning) => diagnosticOf('warning', warning)), ...skips];
}
