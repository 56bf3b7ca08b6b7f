// From a solved session to the words that a view lists.

import type { Board } from '../../../shared/board/board.ts';
import { groupBy } from '../../../shared/collections.ts';
import { totalScore } from '../../../shared/puzzles/paths/solve.ts';
import { type ListedWord, type Results, WORDS_PER_PAGE } from '../../messaging/session.ts';
import type { Marks } from '../board-memory.ts';
import { type Context, entryFor } from '../context.ts';
import type { SessionState } from '../session-state.ts';
import { myWordsIn } from '../storage/settings.ts';
import { type Narrowed, narrow } from './narrow.ts';
import type { IndexedWord, WordIndex } from './word-index.ts';

const MASK = '•';
const latest = new WeakMap<WordIndex, { inputs: unknown[]; narrowed: Narrowed }>();

export function isEnglish({ inputs }: SessionState, context: Context): boolean {
  return /^en\b/.test(entryFor(context, inputs.dictionary).tileSet.definition.language);
}

export function showsHints(state: SessionState, context: Context): boolean {
  return state.hints ?? context.settings.hints;
}

/** Most events change no filter, so the last answer is kept. */
function narrowedOf(state: SessionState, index: WordIndex, context: Context): Narrowed {
  const { view, inputs } = state;
  const { hidden } = myWordsIn(context.settings, inputs.dictionary);
  const common = view.commonOnly && isEnglish(state, context) ? context.commonWords : undefined;
  const last = latest.get(index);
  const current = [view, hidden, common];
  if (last?.inputs.every((input, place) => input === current[place])) return last.narrowed;
  const text = entryFor(context, inputs.dictionary).tileSet.folding.fold(view.text.trim());
  const narrowed = narrow(index, { ...view, text }, { hidden, common });
  latest.set(index, { inputs: current, narrowed });
  return narrowed;
}

export function listedWords(state: SessionState, context: Context): readonly IndexedWord[] {
  return state.job.phase === 'solved' ? narrowedOf(state, state.job.index, context).listed : [];
}

/** The list can shrink under the selection, as when its last word is hidden. */
export function selectedIndex(state: SessionState, context: Context): number {
  return Math.max(0, Math.min(state.selected ?? 0, listedWords(state, context).length - 1));
}

export function selectedText(state: SessionState, context: Context): string | undefined {
  return listedWords(state, context).at(selectedIndex(state, context))?.word;
}

/** The index of the first word from `start` on, going round, that has no tick. If all have one, `start`. */
export function nextUnticked(state: SessionState, context: Context, start: number): number {
  const words = listedWords(state, context);
  const { ticks } = context.boards.marksOn(state.inputs.board);
  const ahead = words.findIndex((_, offset) => !ticks.has(words[(start + offset) % words.length].word));
  return ahead === -1 ? start : (start + ahead) % words.length;
}

export function resultsOf(state: SessionState, context: Context): Results | undefined {
  const { job } = state;
  if (job.phase !== 'solved') return undefined;
  const { all, onAnyCell, ofAnyLength, listed } = narrowedOf(state, job.index, context);
  const marks = context.boards.marksOn(state.inputs.board);
  const hints = showsHints(state, context);
  const isOpen = ({ word }: IndexedWord) => !marks.ticks.has(word);
  const selected = selectedIndex(state, context);
  const first = selected - (selected % WORDS_PER_PAGE);

  const byLength = [...groupBy(ofAnyLength, ({ letters }) => letters)].sort(([a], [b]) => a - b);
  const starts = hints ? job.board.cells.map(() => 0) : undefined;
  if (starts)
    for (const found of onAnyCell.filter(isOpen)) for (const cell of job.index.startsOf(found)) starts[cell]++;
  return {
    words: listed.slice(first, first + WORDS_PER_PAGE).map((found) => listedWordOf(found, job.board, marks, hints)),
    first,
    selected,
    total: listed.length,
    unfiltered: all.length,
    ticked: listed.length - listed.filter(isOpen).length,
    score: job.solution.score === undefined ? undefined : totalScore(listed),
    lengths: byLength.map(([length, words]) => ({ length, count: hints ? words.filter(isOpen).length : words.length })),
    starts,
    complete: job.solution.complete,
    steps: job.solution.steps,
  };
}

/** With hints on, what has not been revealed never leaves this document, so no view can show it even for a moment. */
function listedWordOf(
  { word, path, score, letters }: IndexedWord,
  { cells }: Board,
  marks: Marks,
  hints: boolean,
): ListedWord {
  const isTicked = marks.ticks.has(word);
  const shown = hints && !isTicked ? path.slice(0, marks.reveals.get(word) ?? 0) : path;
  const unseen = letters - shown.reduce((sum, cell) => sum + cells[cell].letters, 0);
  const text = shown.map((cell) => cells[cell].text).join('') + MASK.repeat(unseen);
  return { word: text, path: shown, score, isTicked, unseen };
}
