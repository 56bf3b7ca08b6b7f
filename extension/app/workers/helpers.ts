// The threads that help an analysis. Its worker can't start them itself: in Firefox, `new Worker` there may never return.
import { createEndpoint, proxy, transfer } from 'comlink';
import { fail } from '../../../shared/errors.ts';
import type { AnalysisHelperApi } from './analysis-helper.ts';
import type { StartHelper } from './requests.ts';
import { WorkerHandle } from './worker-handle.ts';

/** Each has a kernel and a dictionary of its own. */
const MOST_THREADS = 15;

/** The helpers end with the job, and the job fails if one of them crashes. */
export async function withHelpers<Result>(
  job: (threads: number, startHelper: StartHelper) => Promise<Result>,
  onCrash: () => void,
): Promise<Result> {
  const handles: WorkerHandle<AnalysisHelperApi>[] = [];
  let isOver = false;
  async function startHelper(): Promise<MessagePort> {
    if (isOver) fail('cancelled', {});
    const worker = new Worker(new URL('./analysis-helper.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => isOver || onCrash());
    const handle = new WorkerHandle<AnalysisHelperApi>(worker);
    handles.push(handle);
    const port = await handle.call((remote) => remote[createEndpoint]());
    return transfer(port, [port]);
  }
  try {
    return await job(Math.min(MOST_THREADS, navigator.hardwareConcurrency - 1), proxy(startHelper));
  } finally {
    isOver = true;
    for (const handle of handles) handle.end();
  }
}
