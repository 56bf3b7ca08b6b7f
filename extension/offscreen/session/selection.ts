// The selected answer, and what the player does with answers: ticks, hints and hiding.
import { problem } from '../../../shared/errors.ts';
import type { Answer, OrderName } from '../../../shared/puzzles/kind.ts';
import { kindOf } from '../../../shared/puzzles/kinds.ts';
import { byLength } from '../../../shared/puzzles/orders.ts';
import { ANSWERS_PER_PAGE } from '../../messaging/snapshot.ts';
import { MAX_MY_WORDS, myWordsIn } from '../storage/settings.ts';
import { type ListTerms, listOf } from './answer-list.ts';
import { type Marks, marksOn, withMarks } from './board-memory.ts';
import { dictionaryOf, type Effect, isEnglish, type SessionState, type Shared, type Step } from './state.ts';

export function listedIn({ job }: SessionState): readonly Answer[] {
  return job.phase === 'solved' ? job.list.listed : [];
}

/** Its place in the list, or -1. */
export function placeOf(state: SessionState, id = state.selected): number {
  return listedIn(state).findIndex((answer) => answer.id === id);
}

/** Those on offer, and the chosen one if it is among them, or else the first. */
export function ordersOf({ inputs: { puzzle }, view }: SessionState): { order: OrderName; orders: OrderName[] } {
  const orders = Object.keys(kindOf(puzzle).ordersFor(puzzle)) as OrderName[];
  return { order: orders.find((name) => name === view.order) ?? orders[0], orders };
}

export function listTermsOf(state: SessionState, shared: Shared): ListTerms {
  const { view, inputs } = state;
  const entry = dictionaryOf(state, shared);
  return {
    text: entry.tileSet.folding.fold(view.text.trim()),
    length: view.length,
    cell: view.cell,
    order: kindOf(inputs.puzzle).ordersFor(inputs.puzzle)[ordersOf(state).order] ?? byLength,
    hidden: myWordsIn(shared.settings, entry.id).hidden,
    common: view.commonOnly && isEnglish(entry) ? shared.commonWords : undefined,
  };
}

/**
 * Brings the list up to date, and the selection onto it. An answer that has left the list hands the selection to the
 * next that is still there. With nothing selected, it goes to the first without a tick.
 */
export function relisted(state: SessionState, shared: Shared): SessionState {
  const { job } = state;
  if (job.phase !== 'solved') return state;
  const list = listOf(job.solved.answers, job.tracer, listTermsOf(state, shared), job.list);
  const next = list === job.list ? state : { ...state, job: { ...job, list } };
  if (placeOf(next) !== -1) return next;

  const place = placeOf(state);
  if (place === -1)
    return { ...next, selected: firstUnticked(list.listed, marksOn(shared.memory, state.inputs.puzzle)) };
  const left = new Set(list.listed.map(({ id }) => id));
  return { ...next, selected: (job.list.listed.slice(place).find(({ id }) => left.has(id)) ?? list.listed.at(-1))?.id };
}

/** If all have a tick, the first. */
function firstUnticked(answers: readonly Answer[], { ticks }: Pick<Marks, 'ticks'>): string | undefined {
  return (answers.find(({ id }) => !ticks.has(id)) ?? answers.at(0))?.id;
}

/** It stops at the list's ends. */
export function movedTo(state: SessionState, place: number): SessionState {
  const listed = listedIn(state);
  return { ...state, selected: listed.at(Math.max(0, Math.min(place, listed.length - 1)))?.id ?? state.selected };
}

export function turned(state: SessionState, pages: number): SessionState {
  const first = (Math.floor(placeOf(state) / ANSWERS_PER_PAGE) + pages) * ANSWERS_PER_PAGE;
  return first >= 0 && first < listedIn(state).length ? movedTo(state, first) : state;
}

export function marked(
  state: SessionState,
  { type, id = state.selected }: { type: 'toggleTick' | 'tickAndAdvance' | 'reveal'; id?: string },
  { memory }: Shared,
): Step {
  const place = placeOf(state, id);
  if (id === undefined || place === -1) return { state };
  const marks = marksOn(memory, state.inputs.puzzle);
  const marking = (change: Partial<Marks>): Effect[] => [
    { type: 'remember', memory: withMarks(memory, state.inputs.puzzle, change) },
  ];
  if (type === 'reveal')
    return { state, effects: marking({ reveals: new Map(marks.reveals).set(id, (marks.reveals.get(id) ?? 0) + 1) }) };

  const ticks = new Set(marks.ticks);
  if (type === 'tickAndAdvance' || !ticks.delete(id)) ticks.add(id);
  if (type === 'toggleTick') return { state, effects: marking({ ticks }) };
  const listed = listedIn(state);
  const selected = firstUnticked([...listed.slice(place), ...listed.slice(0, place)], { ticks });
  return { state: { ...state, selected, lastHidden: undefined }, effects: marking({ ticks }) };
}

/** The word leaves the list once that has been saved, so hiding it twice hides nothing else. */
export function hidden(state: SessionState, id: string, shared: Shared): Step {
  const word = listedIn(state).find((answer) => answer.id === id)?.text;
  if (word === undefined) return { state };
  const dictionary = dictionaryOf(state, shared).id;
  const lists = myWordsIn(shared.settings, dictionary);
  if (lists.hidden.length >= MAX_MY_WORDS)
    return { state: { ...state, saveProblem: problem('tooManyWords', { limit: MAX_MY_WORDS }) } };
  return {
    state: { ...state, lastHidden: { dictionary, word, wasAdded: lists.added.includes(word) } },
    effects: [{ type: 'save', change: { key: 'myWords', dictionary, word, list: 'hidden' } }],
  };
}

export function unhidden(state: SessionState): Step {
  if (!state.lastHidden) return { state };
  const { dictionary, word, wasAdded } = state.lastHidden;
  return {
    state,
    effects: [{ type: 'save', change: { key: 'myWords', dictionary, word, list: wasAdded ? 'added' : null } }],
  };
}
