import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { DawgleError, fail } from '../../shared/errors.ts';
import type { CompileJob, JobResult } from '../../shared/wordlist/compile-job.ts';
import { compileWorkerPath } from '../package-paths.ts';
import type { Outcome, Task } from './compile-worker.ts';

export interface JobControl {
  signal: AbortSignal;
  onProgress?(fraction: number): void;
  /** For watched lists, which are few, and whose saves nobody could send again. */
  mayExceedLimit?: boolean;
  /** The result is held back until then, and keeps its place in the queue. */
  until?: Promise<void>;
}

/** One core is left for answering. */
const WORKERS = Math.max(1, Math.min(4, availableParallelism() - 1));
const MAX_WAITING = 16;
export const MAX_COMPILES = WORKERS + MAX_WAITING;

export class CompileQueue {
  readonly #pool = new Piscina<Task, Outcome>({
    filename: compileWorkerPath(),
    minThreads: 0,
    maxThreads: WORKERS,
    resourceLimits: { maxOldGenerationSizeMb: 2048 },
  });
  #compiles = 0;

  async run(job: CompileJob, { signal, onProgress, mayExceedLimit, until }: JobControl): Promise<JobResult> {
    if (this.#compiles >= MAX_COMPILES && !mayExceedLimit) fail('queueFull', { limit: MAX_WAITING });
    const { port1, port2: progress } = new MessageChannel();
    port1.on('message', (fraction: number) => onProgress?.(fraction));
    const transferList = [progress, ...new Set(job.files.map(({ bytes }) => bytes.buffer))];
    this.#compiles++;
    try {
      const outcome = await this.#pool.run({ job, progress }, { signal, transferList });
      if ('problem' in outcome) throw new DawgleError(outcome.problem);
      if (until && !signal.aborted) await Promise.race([until, once(signal, 'abort')]);
      signal.throwIfAborted();
      return outcome;
    } catch (error) {
      if (signal.aborted) fail('cancelled', {});
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') fail('outOfMemory', {});
      throw error;
    } finally {
      this.#compiles--;
      port1.close();
    }
  }
}
