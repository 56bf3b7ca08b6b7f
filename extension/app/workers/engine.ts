import type { Remote } from 'comlink';
import { fail } from '../../../shared/errors.ts';
import type { Review, ReviewedTurn } from '../../../shared/puzzles/crossword/review/reviewed.ts';
import type { AnySolved } from '../../../shared/puzzles/kinds.ts';
import type { Lookup, LookupPage } from '../api/words.ts';
import { addressOfData } from '../data-files.ts';
import { withHelpers } from './helpers.ts';
import type {
  DictionaryVersion,
  JobUpdate,
  ReviewRequest,
  SearchRequest,
  StartHelper,
  TryRequest,
} from './requests.ts';
import type { SearchWorkerApi } from './search-worker.ts';
import { WorkerHandle } from './worker-handle.ts';

const UPDATE_INTERVAL_MS = 100;
const ANALYST = 2;

export interface JobOptions<Result = AnySolved> {
  signal?: AbortSignal;
  /** It is first called when the dictionary has loaded. */
  onUpdate?(update: JobUpdate<Result>): void;
  /** It is asked at each update, for a job that can do its parts in any order. */
  steer?(): number | undefined;
  /** Worker 0 stays, with its dictionaries. A job can run beside it on any others, each of which ends with its last job. */
  worker?: number;
}

/** The owner's side of the search workers, which it replaces after a crash. */
export class Engine {
  readonly #workers = [{ handle: startWorker(), jobs: 0 }];
  #nextJobId = 0;

  solve(request: SearchRequest, options: JobOptions): Promise<AnySolved> {
    return this.#run(request, (remote, jobId) => remote.solve(jobId, request), options);
  }

  analyse(request: SearchRequest, options: JobOptions): Promise<AnySolved> {
    return this.#runHelped(request, (remote, jobId, ...help) => remote.analyse(jobId, request, ...help), options);
  }

  review(request: ReviewRequest, options: JobOptions<Review>): Promise<Review> {
    return this.#runHelped(request, (remote, jobId, ...help) => remote.review(jobId, request, ...help), options);
  }

  tryMove(request: TryRequest): Promise<ReviewedTurn> {
    return this.#run(request, (remote, jobId) => remote.tryMove(jobId, request), { worker: ANALYST });
  }

  /** Loads a dictionary ahead of its use. A job that needs it reports any failure. */
  prepare(version: DictionaryVersion): void {
    this.#workers[0].handle.call((remote) => remote.load(version)).catch(() => {});
  }

  lookUp(lookup: Lookup & DictionaryVersion, signal: AbortSignal): Promise<LookupPage> {
    return this.#run(lookup, (remote, jobId) => remote.lookUp(jobId, lookup), { signal });
  }

  /** It has a worker of its own, so that it holds up no search and its memory goes with it. */
  #runHelped<Result>(
    version: DictionaryVersion,
    start: (
      remote: Remote<SearchWorkerApi>,
      jobId: number,
      threads: number,
      startHelper: StartHelper,
    ) => Promise<Result>,
    options: JobOptions<Result>,
  ): Promise<Result> {
    return withHelpers(
      (...help) =>
        this.#run(version, (remote, jobId) => start(remote, jobId, ...help), { ...options, worker: ANALYST }),
      () => this.#workers[ANALYST].handle.end(),
    );
  }

  async #run<Result>(
    version: DictionaryVersion,
    start: (remote: Remote<SearchWorkerApi>, jobId: number) => Promise<Result>,
    { signal, onUpdate, steer, worker = 0 }: JobOptions<Result>,
  ): Promise<Result> {
    if (this.#workers[worker]?.handle.isEnded !== false) this.#workers[worker] = { handle: startWorker(), jobs: 0 };
    const own = this.#workers[worker];
    const { handle } = own;
    const jobId = this.#nextJobId++;
    // If the worker has died, the job's own call reports it.
    const ignoreCrash = () => undefined;
    const cancel = () => handle.call((remote) => remote.cancel(jobId)).catch(ignoreCrash);
    let poll: ReturnType<typeof setInterval> | undefined;
    own.jobs++;
    try {
      await handle.call((remote) => remote.load(version));
      if (signal?.aborted) fail('cancelled', {});
      const running = handle.call((remote) => start(remote, jobId));
      onUpdate?.({ progress: 0 });
      poll = setInterval(async () => {
        const update = await handle.call((remote) => remote.updateOf(jobId, steer?.())).catch(ignoreCrash);
        // A job's results so far are of the type of its last.
        if (update) onUpdate?.(update as JobUpdate<Result>);
      }, UPDATE_INTERVAL_MS);
      signal?.addEventListener('abort', cancel);
      return await running;
    } finally {
      clearInterval(poll);
      signal?.removeEventListener('abort', cancel);
      if (--own.jobs === 0 && worker > 0) handle.end();
    }
  }
}

function startWorker(): WorkerHandle<SearchWorkerApi> {
  const worker = new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' });
  const handle = new WorkerHandle<SearchWorkerApi>(worker);
  // If it has crashed, the first job says so.
  handle.call((remote) => remote.setDataAddress(addressOfData())).catch(() => {});
  return handle;
}
