import { type Remote, wrap } from 'comlink';
import { DawgleError, fail, problem } from '../../../shared/errors.ts';
import { transferErrorsAsProblems } from '../api/transfer-errors.ts';

transferErrorsAsProblems();

/** A comlink worker, or a port to one, whose calls fail, and don't hang, if it crashes or is ended. */
export class WorkerHandle<Api> {
  isEnded = false;
  readonly #worker: Worker | MessagePort;
  readonly #remote: Remote<Api>;
  readonly #rejections = new Set<(error: Error) => void>();

  constructor(worker: Worker | MessagePort) {
    this.#worker = worker;
    this.#remote = wrap<Api>(worker);
    worker.addEventListener('error', () => this.end());
  }

  call<Result>(use: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#rejections.add(reject);
      if (this.isEnded) return this.end();
      use(this.#remote)
        .then(resolve, reject)
        .finally(() => this.#rejections.delete(reject));
    });
  }

  end(reason: Error = new DawgleError(problem('disconnected', {}))): void {
    this.isEnded = true;
    if ('terminate' in this.#worker) this.#worker.terminate();
    else this.#worker.close();
    for (const reject of this.#rejections) reject(reason);
    this.#rejections.clear();
  }
}

/** Makes one call and ends the worker. The signal ends it sooner, whatever it is doing. */
export async function withOwnWorker<Api, Result>(
  worker: Worker,
  use: (remote: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const handle = new WorkerHandle<Api>(worker);
  const cancel = () => handle.end(new DawgleError(problem('cancelled', {})));
  signal?.addEventListener('abort', cancel);
  try {
    if (signal?.aborted) fail('cancelled', {});
    return await handle.call(use);
  } finally {
    signal?.removeEventListener('abort', cancel);
    handle.end();
  }
}
