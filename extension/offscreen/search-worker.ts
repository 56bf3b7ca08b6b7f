// The one long-lived worker. It holds the dictionaries and searches them, in slices so that it hears a cancel.
import { expose } from 'comlink';
import { type Solution, solveInSlices } from '../../shared/board/solve.ts';
import type { Dictionary } from '../../shared/dawg/dictionary.ts';
import { readDawg } from '../../shared/formats/dawg-reader.ts';
import type { Inputs } from '../messaging/session.ts';
import { transferErrorsAsProblems } from '../messaging/transfer-errors.ts';
import { fileOfDictionary } from './dictionary-files.ts';
import { keepRecent } from './keep-recent.ts';

export interface DictionaryVersion {
  dictionary: string;
  revision: string;
}

export interface SearchRequest extends Inputs, DictionaryVersion {
  maxSteps?: number;
}

const MAX_LOADED = 3;

const loads = new Map<string, Promise<Dictionary>>();
const jobs = new Map<number, { controller: AbortController; progress: number }>();

/** Jobs share one load. A failed one is forgotten, so that the next job tries again. */
function dictionaryFor({ dictionary, revision }: DictionaryVersion): Promise<Dictionary> {
  const key = `${dictionary} ${revision}`;
  const load = loads.get(key) ?? fileOfDictionary(dictionary).then(readDawg);
  keepRecent(loads, key, load, MAX_LOADED);
  load.catch(() => loads.delete(key));
  return load;
}

const api = {
  async load(version: DictionaryVersion): Promise<void> {
    await dictionaryFor(version);
  },

  async solve(jobId: number, request: SearchRequest): Promise<Solution> {
    const job = { controller: new AbortController(), progress: 0 };
    const onProgress = (fraction: number) => {
      job.progress = fraction;
    };
    jobs.set(jobId, job);
    try {
      const { signal } = job.controller;
      return await solveInSlices(await dictionaryFor(request), request.board, { ...request, signal, onProgress });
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
