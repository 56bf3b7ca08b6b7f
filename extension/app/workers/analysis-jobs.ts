// What a search worker loads when it is asked for an analysis or a review. It leads, and on more than two cores others help.
import { withAddedWords } from '../../../shared/dawg/added-words.ts';
import type { Dictionary } from '../../../shared/dawg/dictionary.ts';
import { fail } from '../../../shared/errors.ts';
import { analyseAnswers } from '../../../shared/puzzles/crossword/analysed-answers.ts';
import { type Crew, type Helper, toSend } from '../../../shared/puzzles/crossword/analysis/crew.ts';
import { reviewGame, tryMove } from '../../../shared/puzzles/crossword/review/review.ts';
import type { Review, ReviewedTurn } from '../../../shared/puzzles/crossword/review/reviewed.ts';
import type { SolveTerms } from '../../../shared/puzzles/kind.ts';
import type { AnySolved, Puzzle } from '../../../shared/puzzles/kinds.ts';
import type { SliceOptions } from '../../../shared/slices.ts';
import type { AnalysisHelperApi } from './analysis-helper.ts';
import type { JobTerms, ReviewRequest, Threads, TryRequest } from './requests.ts';
import { WorkerHandle } from './worker-handle.ts';

type Handle = WorkerHandle<AnalysisHelperApi>;

export async function analyse(
  own: Dictionary,
  puzzle: Puzzle,
  terms: SolveTerms<AnySolved>,
  threads?: Threads,
): Promise<AnySolved> {
  if (puzzle.kind !== 'crossword') fail('notAllowed', {});
  const dictionary = await withAddedWords(own, terms.added, terms, terms.wanted?.filter.hidden);
  return withCrew(dictionary, threads, terms.signal, (crew) => analyseAnswers(dictionary, puzzle, terms, crew));
}

export async function review(
  own: Dictionary,
  request: ReviewRequest,
  terms: JobTerms<Review>,
  threads?: Threads,
): Promise<Review> {
  const { text, rules, added, earlier } = request;
  const dictionary = await withAddedWords(own, added, terms);
  const { signal, steering: firstWanted } = terms;
  function onUpdate(soFar: Review, progress: number): void {
    terms.onProgress?.(progress);
    terms.onPartial(soFar);
  }
  return withCrew(dictionary, threads, signal, (crew) =>
    reviewGame(dictionary, text, { ...rules, crew, signal, earlier, firstWanted, onUpdate }),
  );
}

export async function judgeTry(
  own: Dictionary,
  { text, rules, added, turn, attempt }: TryRequest,
  { signal }: SliceOptions,
): Promise<ReviewedTurn> {
  return tryMove(await withAddedWords(own, added, { signal }), text, turn, attempt, { ...rules, signal });
}

/** A helper starts with its first job, so an endgame starts none. */
async function withCrew<Result>(
  dictionary: Dictionary,
  threads: Threads | undefined,
  signal: AbortSignal | undefined,
  work: (crew?: Crew) => Promise<Result>,
): Promise<Result> {
  if (!threads || threads.count <= 1) return work();
  const { count, startHelper } = threads;
  const handles: Handle[] = [];
  async function start(): Promise<Handle> {
    const handle: Handle = new WorkerHandle(await startHelper());
    signal?.throwIfAborted();
    handles.push(handle);
    await handle.call((remote) => remote.start(toSend(dictionary)));
    return handle;
  }
  function helper(): Helper {
    let starting: Promise<Handle> | undefined;
    const started = () => (starting ??= start());
    return {
      rollOut: async (job) => (await started()).call((remote) => remote.rollOut(job)),
      solveDraws: async (job) => (await started()).call((remote) => remote.solveDraws(job)),
    };
  }
  const end = () => handles.forEach((handle) => void handle.end());
  signal?.addEventListener('abort', end);
  try {
    return await work(Array.from({ length: count }, helper));
  } finally {
    end();
  }
}
