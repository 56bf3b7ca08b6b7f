import { proxy } from 'comlink';
import { fail, reasonOf, toProblem } from '../../../shared/errors.ts';
import { checkName, checkSize } from '../../../shared/limits.ts';
import type { CompileJob } from '../../../shared/wordlist/compile-job.ts';
import { mapJobFiles } from '../../../shared/wordlist/job-files.ts';
import type { CompileReport } from '../../../shared/wordlist/report.ts';
import type { ImportRequest, ImportStatus } from '../../messaging/dictionaries.ts';
import { inCompileWorker } from '../workers/worker-handle.ts';
import type { Catalog } from './catalog.ts';
import type { DaemonLink } from './daemon-link.ts';

/** Adds one dictionary at a time. The job belongs to this document, so it outlives the page that asked for it. */
export class Importer {
  status?: ImportStatus;
  readonly #catalog: Catalog;
  readonly #daemon: DaemonLink;
  readonly #changed: () => void;
  #running?: AbortController;
  #previewing?: AbortController;

  constructor(catalog: Catalog, daemon: DaemonLink, changed: () => void) {
    this.#catalog = catalog;
    this.#daemon = daemon;
    this.#changed = changed;
  }

  async preview(request: ImportRequest): Promise<CompileReport> {
    this.#previewing?.abort();
    this.#previewing = new AbortController();
    const { signal } = this.#previewing;
    const job = await jobFrom(request);
    return inCompileWorker((worker) => worker.preview(job), signal);
  }

  async start(request: ImportRequest): Promise<void> {
    checkName(request.name);
    const id = this.#catalog.idFor(request.name);
    const job = await jobFrom(request);
    if (this.status?.phase === 'running') fail('importBusy', {});
    this.#previewing?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const { name } = job;
    const report = (status: ImportStatus) => signal.aborted || this.#report(status);
    const onProgress = (progress: number) =>
      this.status?.phase === 'running' && report({ name, phase: 'running', progress });
    report({ name, phase: 'running', progress: 0 });
    const compiling = request.usesDaemon
      ? this.#daemon.compile(job, onProgress, signal)
      : this.#compileHere(job, id, onProgress, signal);
    compiling.then(
      (done) => report({ name, phase: 'done', report: done }),
      (error) => report({ name, phase: 'failed', problem: toProblem(error) }),
    );
  }

  end(): void {
    this.#running?.abort();
    this.#report(undefined);
  }

  async #compileHere(
    job: CompileJob,
    id: string,
    onProgress: (fraction: number) => void,
    signal: AbortSignal,
  ): Promise<CompileReport> {
    const result = await inCompileWorker((worker) => worker.compile(job, proxy(onProgress)), signal);
    await this.#catalog.install(id, job.name, result);
    return result.report;
  }

  #report(status: ImportStatus | undefined): void {
    this.status = status;
    this.#changed();
  }
}

function jobFrom({ usesDaemon: _, ...request }: ImportRequest): Promise<CompileJob> {
  return mapJobFiles(request, async ({ name, url }) => {
    const unreadable = (error: unknown) => fail('fileUnreadable', { path: name, reason: reasonOf(error) });
    const response = await fetch(url).catch(unreadable);
    checkSize(Number(response.headers.get('content-length')));
    return { name, bytes: new Uint8Array(await response.arrayBuffer().catch(unreadable)) };
  });
}
