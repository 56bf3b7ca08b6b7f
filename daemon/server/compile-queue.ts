import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { DawgleError, fail, problem } from '../../shared/errors.ts';
import type { CompileJob, JobResult } from '../../shared/wordlist/compile-job.ts';
import { compileWorkerPath } from '../package-paths.ts';
import type { WorkerMessage } from './compile-worker.ts';

export interface JobControl {
  signal: AbortSignal;
  onProgress?(fraction: number): void;
  /** For watched lists, which are few, and whose saves nobody could send again. */
  mayExceedLimit?: boolean;
}

/** One core is left for answering. */
const WORKERS = Math.max(1, Math.min(4, availableParallelism() - 1));
const MAX_WAITING = 16;
const WORKER_HEAP_MB = 2048;

export class CompileQueue {
  readonly #waiting = new Set<() => void>();
  #running = 0;

  async run(job: CompileJob, control: JobControl): Promise<JobResult> {
    await this.#takeTurn(control);
    try {
      return await inWorker(job, control);
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#running--;
    }
  }

  async #takeTurn({ signal, mayExceedLimit }: JobControl): Promise<void> {
    if (signal.aborted) fail('cancelled', {});
    if (this.#running < WORKERS) {
      this.#running++;
      return;
    }
    if (this.#waiting.size >= MAX_WAITING && !mayExceedLimit) fail('queueFull', { limit: MAX_WAITING });
    await new Promise<void>((resolve, reject) => {
      const start = () => this.#waiting.delete(start) && resolve();
      this.#waiting.add(start);
      signal.addEventListener(
        'abort',
        () => this.#waiting.delete(start) && reject(new DawgleError(problem('cancelled', {}))),
      );
    });
  }
}

/** Settles only when the thread has ended, so a cancelled compile has really stopped. */
function inWorker(job: CompileJob, { signal, onProgress }: JobControl): Promise<JobResult> {
  if (signal.aborted) fail('cancelled', {});
  const worker = new Worker(compileWorkerPath(), {
    workerData: job,
    transferList: [...new Set(job.files.map(({ bytes }) => bytes.buffer))],
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
  });
  let outcome: JobResult | Error = new DawgleError(problem('disconnected', {}));
  signal.addEventListener('abort', () => worker.terminate());
  worker.on('message', (message: WorkerMessage) => {
    if ('progress' in message) onProgress?.(message.progress);
    else outcome = 'result' in message ? message.result : new DawgleError(message.problem);
  });
  worker.on('error', (error: NodeJS.ErrnoException) => {
    outcome = error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new DawgleError(problem('outOfMemory', {})) : error;
  });
  return new Promise((resolve, reject) => {
    worker.on('exit', () => {
      if (signal.aborted) reject(new DawgleError(problem('cancelled', {})));
      else if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    });
  });
}
