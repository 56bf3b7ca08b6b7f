import { fail, type Problem, problem, toProblem } from '../../../shared/errors.ts';
import type { CompileJob } from '../../../shared/wordlist/compile-job.ts';
import type { CompileReport } from '../../../shared/wordlist/report.ts';
import type { DaemonSetting, DaemonStatus } from '../../messaging/dictionaries.ts';
import { inCompileWorker } from '../workers/worker-handle.ts';
import type { Catalog } from './catalog.ts';
import { DaemonClient } from './daemon-client.ts';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;

/** Stays connected to the daemon while that is turned on, and keeps the dictionaries that follow it up to date. */
export class DaemonLink {
  status: DaemonStatus = { phase: 'off' };
  /** By id, why a dictionary could not take up the daemon's last change. */
  readonly failures = new Map<string, Problem>();
  readonly #catalog: Catalog;
  readonly #changed: () => void;
  #client?: DaemonClient;
  #port = 0;
  #linking?: AbortController;

  constructor(catalog: Catalog, changed: () => void) {
    this.#catalog = catalog;
    this.#changed = changed;
  }

  apply({ isOn, port }: DaemonSetting): void {
    this.#linking?.abort();
    this.#linking = new AbortController();
    this.#client = undefined;
    this.#port = port;
    this.#report({ phase: isOn ? 'connecting' : 'off' });
    if (isOn) void this.#stayConnected(this.#linking.signal);
  }

  /** Compiles in the daemon and installs the result. */
  async compile(job: CompileJob, onProgress: (fraction: number) => void, signal: AbortSignal): Promise<CompileReport> {
    if (!this.#client || !this.#linking) fail('daemonGone', {});
    const id = this.#catalog.idFor(job.name);
    // On a connection of its own, whose closing makes the daemon drop whatever a cancel has left there.
    const client = await DaemonClient.connect(this.#port, this.#linking.signal);
    try {
      const { dictionary, report } = await client.compile(job, onProgress, signal);
      await this.#copy(client, dictionary.name, id, signal);
      return report;
    } finally {
      client.close();
    }
  }

  /** It never replaces a dictionary of the same name that came from elsewhere. */
  async install(name: string): Promise<void> {
    const id = this.#catalog.idFor(name);
    const namesake = this.#catalog.installed.get(id);
    if (namesake && namesake.follows !== name) fail('nameTaken', { name });
    await this.#copy(this.#client ?? fail('daemonGone', {}), name, id);
  }

  async #copy(client: DaemonClient, name: string, id: string, signal?: AbortSignal): Promise<void> {
    const wasInstalled = this.#catalog.installed.has(id);
    const { file, revision } = await client.download(name, signal);
    const checked = await inCompileWorker((worker) => worker.check(file), signal);
    const current = this.#catalog.installed.get(id);
    // The user may have deleted it meanwhile.
    if (current || !wasInstalled) await this.#catalog.install(id, current?.name ?? name, checked, { name, revision });
    this.failures.delete(id);
  }

  async #stayConnected(signal: AbortSignal): Promise<void> {
    for (let delay = FIRST_RETRY_MS; !signal.aborted; delay = Math.min(delay * 2, LONGEST_RETRY_MS)) {
      let cause = problem('daemonGone', {});
      try {
        const client = await DaemonClient.connect(this.#port, signal);
        this.#client = client;
        // If listing fails, closing leads to a new connection.
        const refresh = () =>
          navigator.locks.request('daemon-refresh', () => this.#refresh(client)).catch(() => client.close());
        client.onAnyChange(refresh);
        await refresh();
        await client.closed;
        delay = FIRST_RETRY_MS;
      } catch (error) {
        cause = toProblem(error);
      }
      if (signal.aborted) return;
      this.#client = undefined;
      this.#report({ phase: 'unreachable', problem: cause });
      await new Promise((retry) => setTimeout(retry, delay));
    }
  }

  async #refresh(client: DaemonClient): Promise<void> {
    const listing = await client.request('dictionary/list', {});
    for (const { id, follows, revision } of [...this.#catalog.installed.values()]) {
      const source = listing.dictionaries.find(({ name }) => name === follows);
      if (!source || source.revision === revision) continue;
      await this.#copy(client, source.name, id).catch((error) => this.failures.set(id, toProblem(error)));
    }
    if (client === this.#client) this.#report({ phase: 'connected', version: client.version, ...listing });
  }

  #report(status: DaemonStatus): void {
    this.status = status;
    this.#changed();
  }
}
