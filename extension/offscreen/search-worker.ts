// The one long-lived worker. It holds the dictionaries and searches them, in slices so that it hears a cancel.
import { expose } from 'comlink';
import { type Solution, solveInSlices } from '../../shared/board/solve.ts';
import { bundledPath } from '../../shared/bundled.ts';
import type { Dictionary } from '../../shared/dawg/dictionary.ts';
import { fail, reasonOf } from '../../shared/errors.ts';
import { readDawg } from '../../shared/formats/dawg-reader.ts';
import type { Inputs } from '../messaging/session.ts';
import { transferErrorsAsProblems } from '../messaging/transfer-errors.ts';

export interface SearchRequest extends Inputs {
  maxSteps?: number;
}

const loads = new Map<string, Promise<Dictionary>>();
const jobs = new Map<number, { controller: AbortController; progress: number }>();

/** Jobs share one load. A failed one is forgotten, so that the next job tries again. */
function dictionaryFor(id: string): Promise<Dictionary> {
  let load = loads.get(id);
  if (!load) {
    load = fetchBundled(id).then((bytes) => readDawg(new Uint8Array(bytes)));
    loads.set(id, load);
    load.catch(() => loads.delete(id));
  }
  return load;
}

async function fetchBundled(id: string): Promise<ArrayBuffer> {
  try {
    return await (await fetch(`/${bundledPath(id)}`)).arrayBuffer();
  } catch (error) {
    return fail('dictionaryUnavailable', { reason: reasonOf(error) });
  }
}

const api = {
  async load(dictionary: string): Promise<void> {
    await dictionaryFor(dictionary);
  },

  async solve(jobId: number, { dictionary, board, ...options }: SearchRequest): Promise<Solution> {
    const job = { controller: new AbortController(), progress: 0 };
    const onProgress = (fraction: number) => {
      job.progress = fraction;
    };
    jobs.set(jobId, job);
    try {
      const { signal } = job.controller;
      return await solveInSlices(await dictionaryFor(dictionary), board, { ...options, signal, onProgress });
    } finally {
      jobs.delete(jobId);
    }
  },

  progressOf: (jobId: number): number | undefined => jobs.get(jobId)?.progress,
  cancel: (jobId: number): void => jobs.get(jobId)?.controller.abort(),
};

export type SearchWorkerApi = typeof api;

transferErrorsAsProblems();
expose(api);
