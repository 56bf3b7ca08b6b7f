// The one long-lived worker. It holds the dictionaries and searches them, in slices so that it hears a cancel.
import { expose } from 'comlink';
import type { Dictionary } from '../../../shared/dawg/dictionary.ts';
import { readDawg } from '../../../shared/formats/dawg-file.ts';
import { type Solution, solveInSlices } from '../../../shared/puzzles/paths/solve.ts';
import { findAnagrams } from '../../../shared/query/anagram.ts';
import { findWords } from '../../../shared/query/find.ts';
import type { SliceOptions } from '../../../shared/slices.ts';
import { type Inputs, WORDS_PER_PAGE } from '../../messaging/session.ts';
import { transferErrorsAsProblems } from '../../messaging/transfer-errors.ts';
import type { Lookup, LookupPage } from '../../messaging/words.ts';
import { keepRecent } from '../keep-recent.ts';
import { withAddedWords } from '../results/added-words.ts';
import { fileOfDictionary } from '../storage/dictionary-files.ts';

export interface DictionaryVersion {
  dictionary: string;
  revision: string;
}

export interface SearchRequest extends Inputs, DictionaryVersion {
  /** The user's own words. */
  added: readonly string[];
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

async function runJob<Result>(
  jobId: number,
  version: DictionaryVersion,
  work: (dictionary: Dictionary, options: SliceOptions) => Promise<Result>,
): Promise<Result> {
  const job = { controller: new AbortController(), progress: 0 };
  const onProgress = (fraction: number) => {
    job.progress = fraction;
  };
  jobs.set(jobId, job);
  try {
    return await work(await dictionaryFor(version), { signal: job.controller.signal, onProgress });
  } finally {
    jobs.delete(jobId);
  }
}

const api = {
  async load(version: DictionaryVersion): Promise<void> {
    await dictionaryFor(version);
  },

  solve: (jobId: number, request: SearchRequest): Promise<Solution> =>
    runJob(jobId, request, async (dictionary, slicing) => {
      const options = { ...request, ...slicing };
      return withAddedWords(await solveInSlices(dictionary, request.board, options), dictionary, options);
    }),

  lookUp: (jobId: number, lookup: Lookup & DictionaryVersion): Promise<LookupPage> =>
    runJob<LookupPage>(jobId, lookup, (dictionary, slicing) => {
      const { kind, text } = lookup;
      const options = { ...lookup, ...slicing, limit: WORDS_PER_PAGE, partial: kind === 'partial' };
      if (kind === 'anagram' || kind === 'partial') return findAnagrams(dictionary, text, options);
      return findWords(dictionary, { pattern: text, prefix: `${text}*`, suffix: `*${text}` }[kind], options);
    }),

  progressOf: (jobId: number): number | undefined => jobs.get(jobId)?.progress,
  cancel: (jobId: number): void => jobs.get(jobId)?.controller.abort(),
};

export type SearchWorkerApi = typeof api;

transferErrorsAsProblems();
expose(api);
