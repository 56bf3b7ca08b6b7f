// The one long-lived worker. It holds the dictionaries and searches them, in slices so that it hears a cancel.
import { expose } from 'comlink';
import { commonnessPath } from '../../../shared/bundled.ts';
import { withRecent } from '../../../shared/collections.ts';
import { Commonness } from '../../../shared/commonness.ts';
import type { Dictionary } from '../../../shared/dawg/dictionary.ts';
import { readDawg } from '../../../shared/formats/dawg-file.ts';
import type { Review, ReviewedTurn } from '../../../shared/puzzles/crossword/review/reviewed.ts';
import type { SolveTerms } from '../../../shared/puzzles/kind.ts';
import { type AnySolved, kindOf } from '../../../shared/puzzles/kinds.ts';
// The commonest kind's search comes with the worker. The others are fetched when they are first used.
import '../../../shared/puzzles/paths/answers.ts';
import { transferErrorsAsProblems } from '../api/transfer-errors.ts';
import type { Lookup, LookupPage } from '../api/words.ts';
import { fetchData, setDataAddress } from '../data-files.ts';
import { lookUp } from '../dictionaries/look-up.ts';
import { fileOfDictionary } from '../storage/read-only.ts';
import type {
  DictionaryVersion,
  JobTerms,
  JobUpdate,
  ReviewRequest,
  SearchRequest,
  StartHelper,
  TryRequest,
} from './requests.ts';

type Job = JobUpdate<unknown> & { controller: AbortController; steering?: number };

type Loaded = [Dictionary, Commonness | undefined];

const MAX_LOADED = 3;

let loads = new Map<string, Promise<Loaded>>();
/** What a kind last asked for. Strands is solved again at each tick, and its themes are megabytes. */
let lastText: { path: string; loading: Promise<string> } | undefined;
const jobs = new Map<number, Job>();

/** Jobs share one load. A failed one is forgotten, so that the next job tries again. */
function dictionaryFor({ dictionary, revision, language }: DictionaryVersion): Promise<Loaded> {
  const key = `${dictionary} ${revision}`;
  const loading = loads.get(key) ?? Promise.all([fileOfDictionary(dictionary).then(readDawg), commonnessOf(language)]);
  loads = withRecent(loads, key, loading, MAX_LOADED);
  loading.catch(() => loads.delete(key));
  return loading;
}

async function commonnessOf(language: string): Promise<Commonness | undefined> {
  const path = commonnessPath(language);
  return path === undefined ? undefined : new Commonness(await load(path));
}

async function load(path: string): Promise<string> {
  return (await fetchData(path)).text();
}

function loadOnce(path: string): Promise<string> {
  if (lastText?.path !== path) {
    lastText = { path, loading: load(path) };
    lastText.loading.catch(() => {
      lastText = undefined;
    });
  }
  return lastText.loading;
}

async function runJob<Result>(
  jobId: number,
  version: DictionaryVersion,
  work: (loaded: Loaded, terms: JobTerms<Result>) => Promise<Result>,
): Promise<Result> {
  const job: Job = { controller: new AbortController(), progress: 0 };
  const onProgress = (fraction: number) => {
    job.progress = fraction;
  };
  const onPartial = (soFar: Result) => {
    job.partial = soFar;
  };
  jobs.set(jobId, job);
  try {
    const terms = { signal: job.controller.signal, onProgress, onPartial, steering: () => job.steering };
    return await work(await dictionaryFor(version), terms);
  } finally {
    jobs.delete(jobId);
  }
}

function termsOf(request: SearchRequest, commonness?: Commonness): SolveTerms {
  const open = async (id: string) => (await dictionaryFor({ ...request, dictionary: id, revision: '' }))[0];
  return { ...request, commonness, load: loadOnce, open };
}

const api = {
  setDataAddress,

  async load(version: DictionaryVersion): Promise<void> {
    await dictionaryFor(version);
  },

  solve: (jobId: number, request: SearchRequest): Promise<AnySolved> =>
    runJob(jobId, request, ([dictionary, commonness], slicing) =>
      kindOf(request.puzzle).solve(dictionary, request.puzzle, { ...termsOf(request, commonness), ...slicing }),
    ),

  analyse: (jobId: number, request: SearchRequest, count: number, startHelper: StartHelper): Promise<AnySolved> =>
    runJob(jobId, request, async ([dictionary, commonness], slicing) => {
      const { analyse } = await import('./analysis-jobs.ts');
      return analyse(
        dictionary,
        request.puzzle,
        { ...termsOf(request, commonness), ...slicing },
        { count, startHelper },
      );
    }),

  review: (jobId: number, request: ReviewRequest, count: number, startHelper: StartHelper): Promise<Review> =>
    runJob(jobId, request, async ([dictionary], terms) =>
      (await import('./analysis-jobs.ts')).review(dictionary, request, terms, { count, startHelper }),
    ),

  tryMove: (jobId: number, request: TryRequest): Promise<ReviewedTurn> =>
    runJob(jobId, request, async ([dictionary], terms) =>
      (await import('./analysis-jobs.ts')).judgeTry(dictionary, request, terms),
    ),

  lookUp: (jobId: number, lookup: Lookup & DictionaryVersion): Promise<LookupPage> =>
    runJob(jobId, lookup, ([dictionary, commonness], slicing) =>
      lookUp(dictionary, { ...lookup, ...slicing, commonness }),
    ),

  updateOf(jobId: number, steering?: number): JobUpdate<unknown> | undefined {
    const job = jobs.get(jobId);
    if (!job) return undefined;
    const { progress, partial } = job;
    [job.partial, job.steering] = [undefined, steering];
    return { progress, partial };
  },

  cancel: (jobId: number): void => jobs.get(jobId)?.controller.abort(),
};

export type SearchWorkerApi = typeof api;

transferErrorsAsProblems();
expose(api);
