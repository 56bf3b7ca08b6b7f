import type { MessagePort } from 'node:worker_threads';
import { type Problem, toProblem } from '../../shared/errors.ts';
import { type CompileJob, type JobResult, runJob } from '../../shared/wordlist/compile-job.ts';

export interface Task {
  job: CompileJob;
  progress: MessagePort;
}

/** An error would lose its code on the way out of the thread. */
export type Outcome = JobResult | { problem: Problem };

export default function compile({ job, progress }: Task): Promise<Outcome> {
  let percent = 0;
  function onProgress(fraction: number): void {
    if (Math.floor(fraction * 100) > percent) progress.postMessage(fraction);
    percent = Math.floor(fraction * 100);
  }
  return runJob(job, { onProgress }).catch((error) => ({ problem: toProblem(error) }));
}
