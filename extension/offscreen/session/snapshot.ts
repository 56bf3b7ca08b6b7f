// From a session's state to what its view is told.
import { MAX_BOARD_CHARACTERS } from '../../../shared/board/board.ts';
import { BLOCKED, type CellTexts, splitBoard } from '../../../shared/board/board-text.ts';
import { groupBy } from '../../../shared/collections.ts';
import type { Answer } from '../../../shared/puzzles/kind.ts';
import { kindOf } from '../../../shared/puzzles/kinds.ts';
import { countLetters } from '../../../shared/tiles/tile-set.ts';
import type { Doubt } from '../../../shared/vision/recognise.ts';
import { type Inputs, OWN_ORIGINS } from '../../messaging/origin.ts';
import {
  ANSWERS_PER_PAGE,
  type DictionaryChoice,
  type ListedAnswer,
  type Results,
  type Snapshot,
  type Status,
} from '../../messaging/snapshot.ts';
import type { CatalogEntry } from '../dictionaries/catalog.ts';
import { myWordsIn, settingsOfSite } from '../storage/settings.ts';
import { type Marks, marksOn } from './board-memory.ts';
import { inputsFor } from './inputs.ts';
import { ordersOf, placeOf } from './selection.ts';
import { dictionaryOf, isEnglish, type Job, type SessionState, type Shared } from './state.ts';

const MASK = '•';

export function snapshotOf(state: SessionState, revision: number, shared: Shared): Snapshot {
  const { inputs, job, lastRead, lastHidden } = state;
  const { puzzle, origin } = inputs;
  const kind = kindOf(puzzle);
  const entry = dictionaryOf(state, shared);
  const grid = kind.gridOf(puzzle, entry.tileSet);
  const hints = state.hints ?? shared.settings.hints;
  const hasVerdict = job.phase === 'failed' || job.phase === 'solved';
  const suggested = hasVerdict ? betterDictionary(puzzle.board, entry, shared) : undefined;
  const isHidden =
    lastHidden?.dictionary === entry.id && myWordsIn(shared.settings, entry.id).hidden.includes(lastHidden.word);
  return {
    revision,
    inputs,
    adjustment: origin.from === 'typed' ? undefined : inputsFor(origin, shared, entry.id).adjustment,
    doubts: openDoubts(inputs),
    aside: OWN_ORIGINS.filter((from) => state.aside[from]),
    showsAlways: (lastRead && settingsOfSite(shared.settings, lastRead.site)?.showsAlways) ?? false,
    grid,
    status: statusOf(job),
    repairs: hasVerdict ? kind.repairsFor(puzzle, entry.tileSet) : [],
    dictionary: choiceOf(entry),
    dictionaries: shared.dictionaries.map(choiceOf),
    suggested: suggested && choiceOf(suggested),
    results: grid && resultsOf(state, grid, marksOn(shared.memory, puzzle), hints),
    view: state.view,
    hints,
    isEnglish: isEnglish(entry),
    lastHidden: isHidden ? lastHidden.word : undefined,
    storageProblem: shared.unread ?? state.saveProblem,
  };
}

function choiceOf({ id, name }: CatalogEntry): DictionaryChoice {
  return { id, name };
}

/** Folding would hide a misfit, as when Ñ is solved as N, so letters are compared as they are written. */
function betterDictionary(board: string, current: CatalogEntry, { dictionaries }: Shared): CatalogEntry | undefined {
  const cells = [...new Set(splitBoard(board.slice(0, MAX_BOARD_CHARACTERS)).flat())].filter(
    (cell) => cell !== BLOCKED,
  );
  const fits = ({ tileSet }: CatalogEntry) => cells.every((cell) => tileSet.split(tileSet.folding.capitalise(cell)));
  return fits(current) ? undefined : dictionaries.find(fits);
}

function statusOf(job: Job): Status {
  if (job.phase === 'searching') return { phase: job.phase, progress: job.progress };
  return job.phase === 'failed' ? { phase: job.phase, problem: job.problem } : { phase: job.phase };
}

/** A doubt also ends when the user types something else into its cell. */
function openDoubts({ origin, puzzle }: Inputs): Doubt[] {
  if (origin.from === 'typed' || origin.doubts.length === 0) return [];
  const [read, current] = [origin.read, puzzle].map(({ board }) => splitBoard(board.toUpperCase()));
  // With a column more or less, the numbers of the cells would point at other letters.
  if (current.some((row) => row.length !== read[0]?.length)) return [];
  const [readCells, currentCells] = [read.flat(), current.flat()];
  return origin.doubts.filter(({ cell }) => currentCells[cell] === readCells[cell]);
}

function resultsOf(state: SessionState, grid: CellTexts, marks: Marks, hints: boolean): Results | undefined {
  const { job, selected } = state;
  if (job.phase !== 'solved') return undefined;
  const { all, onAnyCell, ofAnyLength, listed } = job.list;
  const cells = grid.flat();
  const isOpen = ({ id }: Answer) => !marks.ticks.has(id);
  const first = Math.floor(Math.max(0, placeOf(state)) / ANSWERS_PER_PAGE) * ANSWERS_PER_PAGE;
  const byLength = [...groupBy(ofAnyLength, ({ letters }) => letters)].sort(([a], [b]) => a - b);
  const starts = hints ? cells.map(() => 0) : undefined;
  if (starts)
    for (const answer of onAnyCell.filter(isOpen)) for (const cell of job.tracer.startsOf(answer)) starts[cell]++;
  return {
    answers: listed.slice(first, first + ANSWERS_PER_PAGE).map((answer) => listedAnswerOf(answer, cells, marks, hints)),
    first,
    selected,
    total: listed.length,
    unfiltered: all.length,
    ticked: listed.length - listed.filter(isOpen).length,
    score: all[0]?.score === undefined ? undefined : listed.reduce((total, { score = 0 }) => total + score, 0),
    ...ordersOf(state),
    lengths: byLength.map(([length, answers]) => ({
      length,
      count: (hints ? answers.filter(isOpen) : answers).length,
    })),
    starts,
    complete: job.solved.complete,
    steps: job.solved.steps,
  };
}

/** With hints on, the text and the cells hold only what has been revealed, so no view can show more even for a moment. */
function listedAnswerOf(
  { id, text, cells, score, letters }: Answer,
  texts: string[],
  marks: Marks,
  hints: boolean,
): ListedAnswer {
  const isTicked = marks.ticks.has(id);
  if (!hints || isTicked) return { id, text, cells, score, isTicked, unseen: 0 };
  const shown = cells.slice(0, marks.reveals.get(id) ?? 0);
  const unseen = shown.reduce((left, cell) => left - countLetters(texts[cell]), letters);
  return {
    id,
    text: shown.map((cell) => texts[cell]).join('') + MASK.repeat(unseen),
    cells: shown,
    score,
    isTicked,
    unseen,
  };
}
