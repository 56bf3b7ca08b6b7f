import { type Remote, wrap } from 'comlink';
import { DawgleError, problem } from '../../shared/errors.ts';

/** A comlink worker whose calls fail, and don't hang, if it crashes or is ended. */
export class WorkerHandle<Api> {
  isEnded = false;
  readonly #worker: Worker;
  readonly #remote: Remote<Api>;
  readonly #rejections = new Set<(error: Error) => void>();

  constructor(worker: Worker) {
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
    this.#worker.terminate();
    for (const reject of this.#rejections) reject(reason);
    this.#rejections.clear();
  }
}
