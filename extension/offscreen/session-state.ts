// The life of a solve, as a pure function from a state and an event to the next state.
import { parseBoard } from '../../shared/board/board.ts';
import { RULES } from '../../shared/board/rules.ts';
import type { Solution } from '../../shared/board/solve.ts';
import { DEFAULT_DICTIONARY } from '../../shared/bundled.ts';
import { type Problem, toProblem } from '../../shared/errors.ts';
import { type Inputs, isBusy, type Reading, type SessionEvent } from '../messaging/session.ts';
import { type Context, entryFor, inputsForPage, isCorrectionOf } from './page-inputs.ts';
import type { SearchRequest } from './search-worker.ts';

/** A running job is known by its `request` object: a state with another one, or none, ends the job. */
export type Job =
  | { phase: 'idle' }
  | { phase: 'loading'; request: SearchRequest }
  | { phase: 'searching'; request: SearchRequest; progress: number }
  | { phase: 'failed'; problem: Problem }
  | { phase: 'solved'; solution: Solution };

export interface PageState {
  reading: Reading;
  chosen: number;
  switchedToFree: boolean;
  /** Set after a restart, when the board is known but has to be solved again. */
  isRestored?: boolean;
}

export interface SessionState {
  inputs: Inputs;
  job: Job;
  /** The index of the selected word. It also decides which page is shown. */
  selected: number;
  /** The last reading of a page. */
  page?: PageState;
  /** The last typed board, while a page's board stands in its place. */
  typed?: Inputs;
}

export type JobEvent =
  | { type: 'progressed'; progress: number }
  | { type: 'solved'; solution: Solution }
  | { type: 'failed'; problem: Problem };

const IDLE: Job = { phase: 'idle' };

export const INITIAL_STATE: SessionState = {
  inputs: { board: '', rules: 'standard', minLength: RULES.standard.minLength, dictionary: DEFAULT_DICTIONARY },
  job: IDLE,
  selected: 0,
};

export function reduce(state: SessionState, event: SessionEvent | JobEvent, context: Context): SessionState {
  const { job } = state;
  switch (event.type) {
    case 'edit':
      return edit(state, event.inputs);
    case 'solve':
      return solve(state, context, event.toTheEnd);
    case 'cancel':
      return isBusy(job) ? { ...state, job: IDLE } : state;
    case 'reset':
      return { ...state, job: IDLE };
    case 'read':
      return read(state, event.reading, context);
    case 'chooseCandidate':
      return state.page?.reading.boards[event.index]
        ? showPage(state, state.page.reading, event.index, context)
        : state;
    case 'showTyped':
      return state.typed ? solve({ ...state, inputs: state.typed, typed: undefined }, context) : state;
    case 'select':
      return select(state, event.index);
    case 'progressed':
      return 'request' in job ? { ...state, job: { ...job, phase: 'searching', progress: event.progress } } : state;
    case 'solved':
      return { ...state, job: { phase: 'solved', solution: event.solution }, selected: 0 };
    case 'failed':
      return { ...state, job: { phase: 'failed', problem: event.problem } };
  }
}

export function isShowingPage({ inputs, page }: SessionState): boolean {
  return page !== undefined && isCorrectionOf(inputs.board, page.reading.boards[page.chosen]);
}

function edit(state: SessionState, change: Partial<Inputs>): SessionState {
  if (!change.rules) return { ...state, inputs: { ...state.inputs, ...change }, job: IDLE };
  const inputs = { ...state.inputs, minLength: RULES[change.rules].minLength, ...change };
  return { ...state, inputs, job: IDLE, page: state.page && { ...state.page, switchedToFree: false } };
}

function solve(state: SessionState, context: Context, toTheEnd = false): SessionState {
  const { id, tileSet } = entryFor(context, state.inputs.dictionary);
  const inputs = { ...state.inputs, dictionary: id };
  try {
    parseBoard(inputs.board, tileSet, RULES[inputs.rules]);
  } catch (error) {
    return { ...state, inputs, job: { phase: 'failed', problem: toProblem(error) } };
  }
  return { ...state, inputs, job: { phase: 'loading', request: { ...inputs, maxSteps: toTheEnd ? 0 : undefined } } };
}

function read(state: SessionState, reading: Reading, context: Context): SessionState {
  const { page } = state;
  const isSameGame = page?.reading.site === reading.site && page.reading.boards[0] === reading.boards[0];
  const chosen = isSameGame ? reading.boards.indexOf(page.reading.boards[page.chosen]) : -1;
  if (!page || chosen === -1) return showPage(state, reading, 0, context);
  const restored = { ...state, page: { ...page, reading, chosen, isRestored: false } };
  return page.isRestored ? solve(restored, context) : restored;
}

function showPage(state: SessionState, reading: Reading, chosen: number, context: Context): SessionState {
  const { inputs, switchedToFree } = inputsForPage(reading, reading.boards[chosen], context);
  const isTyped = state.inputs.board.trim() !== '' && !isShowingPage(state);
  const typed = isTyped ? state.inputs : state.typed;
  return solve({ ...state, inputs, typed, page: { reading, chosen, switchedToFree } }, context);
}

function select(state: SessionState, index: number): SessionState {
  if (state.job.phase !== 'solved') return state;
  return { ...state, selected: Math.max(0, Math.min(index, state.job.solution.words.length - 1)) };
}
