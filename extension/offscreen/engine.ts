import type { Solution } from '../../shared/board/solve.ts';
import type { SearchRequest, SearchWorkerApi } from './search-worker.ts';
import { WorkerHandle } from './worker-handle.ts';

const PROGRESS_INTERVAL_MS = 100;

/** The offscreen document's side of the search worker, which it replaces after a crash. */
export class Engine {
  #worker = startWorker();
  #nextJobId = 0;

  /** `onProgress` is first called when the dictionary has loaded. */
  async solve(request: SearchRequest, signal: AbortSignal, onProgress: (fraction: number) => void): Promise<Solution> {
    if (this.#worker.isEnded) this.#worker = startWorker();
    const worker = this.#worker;
    await worker.call((remote) => remote.load(request));
    signal.throwIfAborted();

    const jobId = this.#nextJobId++;
    const solving = worker.call((remote) => remote.solve(jobId, request));
    onProgress(0);
    // If the worker has died, `solving` reports it.
    const ignoreCrash = () => undefined;
    const cancel = () => worker.call((remote) => remote.cancel(jobId)).catch(ignoreCrash);
    const poll = setInterval(async () => {
      const fraction = await worker.call((remote) => remote.progressOf(jobId)).catch(ignoreCrash);
      if (fraction !== undefined) onProgress(fraction);
    }, PROGRESS_INTERVAL_MS);
    signal.addEventListener('abort', cancel);
    try {
      return await solving;
    } finally {
      clearInterval(poll);
      signal.removeEventListener('abort', cancel);
    }
  }
}

function startWorker(): WorkerHandle<SearchWorkerApi> {
  return new WorkerHandle(new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' }));
}
