// The one long-lived worker. It holds the dictionaries and searches them, in slices so that it hears a cancel.
import { expose } from 'comlink';
import { withRecent } from '../../../shared/collections.ts';
import type { Dictionary } from '../../../shared/dawg/dictionary.ts';
import { readDawg } from '../../../shared/formats/dawg-file.ts';
import type { Solved } from '../../../shared/puzzles/kind.ts';
import { kindOf, type Puzzle } from '../../../shared/puzzles/kinds.ts';
import { findAnagrams } from '../../../shared/query/anagram.ts';
import { findWords } from '../../../shared/query/find.ts';
import type { SliceOptions } from '../../../shared/slices.ts';
import { ANSWERS_PER_PAGE } from '../../messaging/snapshot.ts';
import { transferErrorsAsProblems } from '../../messaging/transfer-errors.ts';
import type { Lookup, LookupPage } from '../../messaging/words.ts';
import { fileOfDictionary } from '../storage/read-only.ts';

export interface DictionaryVersion {
  dictionary: string;
  revision: string;
}

export interface SearchRequest extends DictionaryVersion {
  puzzle: Puzzle;
  /** The user's own words. */
  added: readonly string[];
  toTheEnd: boolean;
}

const MAX_LOADED = 3;

let loads = new Map<string, Promise<Dictionary>>();
const jobs = new Map<number, { controller: AbortController; progress: number }>();

/** Jobs share one load. A failed one is forgotten, so that the next job tries again. */
function dictionaryFor({ dictionary, revision }: DictionaryVersion): Promise<Dictionary> {
  const key = `${dictionary} ${revision}`;
  const load = loads.get(key) ?? fileOfDictionary(dictionary).then(readDawg);
  loads = withRecent(loads, key, load, MAX_LOADED);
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

  solve: (jobId: number, { puzzle, added, toTheEnd, ...version }: SearchRequest): Promise<Solved> =>
    runJob(jobId, version, (dictionary, slicing) =>
      kindOf(puzzle).solve(dictionary, puzzle, { added, toTheEnd, ...slicing }),
    ),

  lookUp: (jobId: number, lookup: Lookup & DictionaryVersion): Promise<LookupPage> =>
    runJob<LookupPage>(jobId, lookup, (dictionary, slicing) => {
      const { kind, text } = lookup;
      const options = { ...lookup, ...slicing, limit: ANSWERS_PER_PAGE, partial: kind === 'partial' };
      if (kind === 'anagram' || kind === 'partial') return findAnagrams(dictionary, text, options);
      return findWords(dictionary, { pattern: text, prefix: `${text}*`, suffix: `*${text}` }[kind], options);
    }),

  progressOf: (jobId: number): number | undefined => jobs.get(jobId)?.progress,
  cancel: (jobId: number): void => jobs.get(jobId)?.controller.abort(),
};

export type SearchWorkerApi = typeof api;

transferErrorsAsProblems();
expose(api);
