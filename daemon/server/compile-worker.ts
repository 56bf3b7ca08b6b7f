// Runs one compile, and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { type Problem, toProblem } from '../../shared/errors.ts';
import { type JobResult, runJob } from '../../shared/wordlist/compile-job.ts';

export type WorkerMessage = { progress: number } | { result: JobResult } | { problem: Problem };

const post = (message: WorkerMessage) => parentPort?.postMessage(message);

let percent = 0;
function onProgress(progress: number): void {
  if (Math.floor(progress * 100) > percent) post({ progress });
  percent = Math.floor(progress * 100);
}

runJob(workerData, { onProgress }).then(
  (result) => post({ result }),
  (error) => post({ problem: toProblem(error) }),
);
