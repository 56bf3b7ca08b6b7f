// From a solution to the words that a view lists.
import type { FoundWord } from '../../shared/board/finds.ts';
import { type Results, WORDS_PER_PAGE } from '../messaging/session.ts';
import type { Context } from './context.ts';
import type { SessionState } from './session-state.ts';

export function listedWords({ job }: SessionState): readonly FoundWord[] {
  return job.phase === 'solved' ? job.solution.words : [];
}

/** The index of the first word from `start` on, going round, that has no tick. If all have one, `start`. */
export function nextUnticked(state: SessionState, context: Context, start: number): number {
  const words = listedWords(state);
  const { ticks } = context.boards.marksOn(state.inputs.board);
  const ahead = words.findIndex((_, offset) => !ticks.has(words[(start + offset) % words.length].word));
  return ahead === -1 ? start : (start + ahead) % words.length;
}

export function resultsOf(state: SessionState, context: Context): Results | undefined {
  const { job, selected = 0 } = state;
  if (job.phase !== 'solved') return undefined;
  const words = listedWords(state);
  const { ticks } = context.boards.marksOn(state.inputs.board);
  const first = selected - (selected % WORDS_PER_PAGE);
  return {
    words: words.slice(first, first + WORDS_PER_PAGE).map((found) => ({ ...found, isTicked: ticks.has(found.word) })),
    first,
    selected,
    total: words.length,
    ticked: words.filter(({ word }) => ticks.has(word)).length,
    complete: job.solution.complete,
    steps: job.solution.steps,
  };
}
