// The life of a solve, as a pure function from a state and an event to the next state.
import { type Board, parseBoard } from '../../shared/board/board.ts';
import { DEFAULT_DICTIONARY } from '../../shared/bundled.ts';
import { type Problem, toProblem } from '../../shared/errors.ts';
import { RULES } from '../../shared/puzzles/paths/rules.ts';
import type { Solution } from '../../shared/puzzles/paths/solve.ts';
import { type Inputs, isBusy, type Reading, type SessionEvent } from '../messaging/session.ts';
import { NO_BOARD_FILTERS, PLAIN_VIEW, type View } from '../messaging/view.ts';
import { boardKey } from './board-memory.ts';
import { type Context, entryFor } from './context.ts';
import { withCells } from './doubts.ts';
import { inputsForPage, isCorrectionOf, offeredBoard } from './page-inputs.ts';
import { nextUnticked, selectedIndex, selectedText } from './results/listing.ts';
import { WordIndex } from './results/word-index.ts';
import { myWordsIn } from './storage/settings.ts';
import type { SearchRequest } from './workers/search-worker.ts';

/** A running job is known by its `request` object: a state with another one, or none, ends the job. */
export type Job =
  | { phase: 'idle' }
  | { phase: 'loading'; request: SearchRequest; board: Board }
  | { phase: 'searching'; request: SearchRequest; board: Board; progress: number }
  | { phase: 'failed'; problem: Problem }
  | { phase: 'solved'; solution: Solution; board: Board; index: WordIndex };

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
  /** The index of the selected word. It also decides which page is shown. Unset until a new board is solved. */
  selected?: number;
  view: View;
  /** Set when a panel has departed from the setting. */
  hints?: boolean;
  lastHidden?: { word: string; wasAdded: boolean };
  /** The last reading of a page. */
  page?: PageState;
  /** The last typed board, while a page's board stands in its place. */
  typed?: Inputs;
}

/** What happens to a session without a view's asking. */
export type InnerEvent =
  | { type: 'contextChanged' }
  | { type: 'hintsChanged' }
  | { type: 'pageChoicesChanged' }
  | { type: 'dictionaryChanged'; id: string }
  | { type: 'progressed'; progress: number }
  | { type: 'solved'; solution: Solution }
  | { type: 'failed'; problem: Problem };

const IDLE: Job = { phase: 'idle' };

export const INITIAL_STATE: SessionState = {
  inputs: { board: '', rules: 'standard', minLength: RULES.standard.minLength, dictionary: DEFAULT_DICTIONARY },
  job: IDLE,
  view: PLAIN_VIEW,
};

export function reduce(state: SessionState, event: SessionEvent | InnerEvent, context: Context): SessionState {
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
    case 'readImage':
      return showPage(state, event.reading, 0, context, state.inputs.dictionary);
    case 'settle':
      return solve(edit(state, { board: withCells(state.inputs.board, event.cells) }), context);
    case 'chooseCandidate':
      return state.page?.reading.boards[event.index]
        ? showPage(state, state.page.reading, event.index, context)
        : state;
    case 'showTyped':
      return state.typed
        ? solve({ ...state, inputs: state.typed, typed: undefined, selected: undefined }, context)
        : state;
    case 'select':
      return { ...state, selected: event.index };
    case 'tickAndAdvance':
      return { ...state, selected: nextUnticked(state, context, selectedIndex(state, context)), lastHidden: undefined };
    case 'view':
      return withFirstSelected({ ...state, view: { ...state.view, ...event.change } }, context);
    case 'hints':
      return { ...state, hints: event.isOn };
    case 'hintsChanged':
      return { ...state, hints: undefined };
    case 'hideWord':
      return noteHidden(state, context);
    case 'undoHide':
      return { ...state, lastHidden: undefined };
    case 'reveal':
    case 'toggleTick':
    case 'showAlways':
    case 'contextChanged':
      return state;
    case 'dictionaryChanged':
      // Words of a dictionary that has been replaced or deleted must not stay on show.
      return event.id === state.inputs.dictionary && job.phase !== 'idle' ? solve(state, context) : state;
    case 'pageChoicesChanged':
      return followChoices(state, context);
    case 'progressed':
      return 'request' in job ? { ...state, job: { ...job, phase: 'searching', progress: event.progress } } : state;
    case 'solved':
      return finish(state, event.solution, context);
    case 'failed':
      return { ...state, job: { phase: 'failed', problem: event.problem } };
  }
}

export function isShowingPage({ inputs, page }: SessionState): boolean {
  return page !== undefined && isCorrectionOf(inputs.board, page.reading.boards[page.chosen]);
}

function edit(state: SessionState, change: Partial<Inputs>): SessionState {
  const cleared = { ...state, job: IDLE, selected: undefined };
  if (!change.rules) return { ...cleared, inputs: { ...state.inputs, ...change } };
  const inputs = { ...state.inputs, minLength: RULES[change.rules].minLength, ...change };
  return { ...cleared, inputs, page: state.page && { ...state.page, switchedToFree: false } };
}

function solve(state: SessionState, context: Context, toTheEnd = false): SessionState {
  const { id, tileSet, revision } = entryFor(context, state.inputs.dictionary);
  const inputs = { ...state.inputs, dictionary: id };
  const { added } = myWordsIn(context.settings, id);
  const request = { ...inputs, revision, added, maxSteps: toTheEnd ? 0 : undefined };
  try {
    const board = parseBoard(inputs.board, tileSet, RULES[inputs.rules]);
    return { ...state, inputs, job: { phase: 'loading', request, board } };
  } catch (error) {
    return { ...state, inputs, job: { phase: 'failed', problem: toProblem(error) } };
  }
}

function read(state: SessionState, reading: Reading, context: Context): SessionState {
  const { page } = state;
  const isSameGame = page?.reading.site === reading.site && offeredBoard(page.reading) === offeredBoard(reading);
  const chosen = isSameGame ? reading.boards.indexOf(page.reading.boards[page.chosen]) : -1;
  if (!page || chosen === -1) return showPage(state, reading, reading.boards.indexOf(offeredBoard(reading)), context);
  const restored = { ...state, page: { ...page, reading, chosen, isRestored: false } };
  return page.isRestored ? solve(restored, context) : restored;
}

function showPage(
  state: SessionState,
  reading: Reading,
  chosen: number,
  context: Context,
  dictionary?: string,
): SessionState {
  const { inputs, switchedToFree } = inputsForPage(reading, reading.boards[chosen], context, dictionary);
  const isTyped = state.inputs.board.trim() !== '' && !isShowingPage(state);
  const typed = isTyped ? state.inputs : state.typed;
  // A board that has only been turned has the same words, so the player keeps their place.
  const selected = boardKey(inputs.board) === boardKey(state.inputs.board) ? state.selected : undefined;
  return solve(
    {
      ...state,
      inputs,
      typed,
      selected,
      view: { ...state.view, cell: null },
      page: { reading, chosen, switchedToFree },
    },
    context,
  );
}

/** Takes up the corrections and the site's settings that were made in the popup. */
function followChoices(state: SessionState, context: Context): SessionState {
  const { page } = state;
  if (!page) return state;
  const next = showPage({ ...state, selected: undefined }, page.reading, page.chosen, context);
  return JSON.stringify(next.inputs) === JSON.stringify(state.inputs) ? state : next;
}

function finish(state: SessionState, solution: Solution, context: Context): SessionState {
  if (!('request' in state.job)) return state;
  const { board } = state.job;
  const job: Job = { phase: 'solved', solution, board, index: new WordIndex(solution.words, board) };
  if (state.selected !== undefined) return { ...state, job };
  return withFirstSelected(
    { ...state, job, view: { ...state.view, ...NO_BOARD_FILTERS }, lastHidden: undefined },
    context,
  );
}

function withFirstSelected(state: SessionState, context: Context): SessionState {
  return { ...state, selected: nextUnticked(state, context, 0) };
}

function noteHidden(state: SessionState, context: Context): SessionState {
  const word = selectedText(state, context);
  if (!word) return state;
  const wasAdded = myWordsIn(context.settings, state.inputs.dictionary).added.includes(word);
  return { ...state, lastHidden: { word, wasAdded } };
}
