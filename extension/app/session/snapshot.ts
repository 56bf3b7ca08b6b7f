// From a session's state to what its view is told.
import { kindOf } from '../../../shared/puzzles/kinds.ts';
import { hasContent, isBlank, isOwn } from '../api/saved-puzzle.ts';
import type { DictionaryChoice, Opening, Snapshot, Status } from '../api/snapshot.ts';
import type { CatalogEntry } from '../dictionaries/catalog.ts';
import { myWordsIn } from '../storage/my-words.ts';
import { settingsOfSite } from '../storage/settings.ts';
import { marksOn } from './board-memory.ts';
import { correctedIn } from './corrections.ts';
import { betterDictionary, dictionaryOf, hasCommonness, speaks } from './dictionary.ts';
import { openDoubts, unsureParts } from './doubts.ts';
import { hiddenWordsOf } from './hiding.ts';
import { scoredPuzzleOf } from './jobs.ts';
import { otherKindsFor } from './other-kinds.ts';
import { resultsOf } from './results.ts';
import { isPageBoard } from './showing.ts';
import { type Job, optionsOf, type SessionState, type Shared } from './state.ts';

export function snapshotOf(state: SessionState, revision: number, shared: Shared): Snapshot {
  const { saved, job, page, picture } = state;
  const { origin, inputs } = saved;
  const { puzzle } = inputs;
  const kind = kindOf(puzzle);
  const entry = dictionaryOf(saved, shared);
  const grid = kind.gridOf(scoredPuzzleOf(saved), entry.tileSet);
  const hasVerdict = job.phase === 'failed' || job.phase === 'solved';
  const suggested =
    hasVerdict && !kind.notation?.fits(puzzle.board) ? betterDictionary(puzzle.board, entry, shared) : undefined;
  const { ticks, wrong } = marksOn(shared.memory, puzzle);
  const recognition = picture?.id === saved.id ? picture.recognition : undefined;
  return {
    revision,
    id: saved.id,
    name: saved.name,
    kind: puzzle.kind,
    puzzle,
    origin: origin.from === 'record' ? { ...origin, text: '' } : origin,
    turn: inputs.turn,
    pageBoard: page?.read.board,
    isPageBoard: isPageBoard(state),
    opening: openingOf(state),
    picture: recognition && { boardBox: recognition.boardBox, isOfTab: picture?.request.tabId !== undefined },
    adjustment: inputs.adjustment,
    doubts: openDoubts(saved, entry.tileSet, recognition?.doubts),
    unsure: unsureParts(saved),
    isBlank: isBlank(saved.inputs.puzzle),
    hasOwn: [...shared.puzzles.values()].some((each) => isOwn(each) && hasContent(each)),
    canUndo: saved.undos.length > 0,
    canRedo: saved.redos.length > 0,
    hasDeleted: state.deleted.length > 0,
    otherKinds: otherKindsFor(saved, grid),
    marks: kind.isGuessed && ticks.size + wrong.size > 0 ? { wrong: [...wrong] } : undefined,
    showsAlways: (page && settingsOfSite(shared.settings, page.site)?.showsAlways) ?? false,
    grid,
    corrected: correctedIn(saved),
    status: statusOf(job),
    repairs: (hasVerdict && kind.repairsFor?.(scoredPuzzleOf(saved), entry.tileSet)) || [],
    dictionary: choiceOf(entry),
    alphabet: entry.tileSet.letters.map(({ text }) => text),
    dictionaries: shared.dictionaries.map(choiceOf),
    suggested: suggested && choiceOf(suggested),
    results: grid && resultsOf(state, grid.flat(), shared),
    view: state.view,
    options: optionsOf(state, shared),
    looks: shared.settings.looks,
    asksAboutHints: shared.settings.hints === undefined,
    hasCommonness: hasCommonness(entry),
    isEnglish: speaks(entry, 'en'),
    lastHidden: lastHiddenIn(state, shared),
    storageProblem: shared.storageProblem ?? state.saveProblem,
  };
}

function openingOf({ opening, picture }: SessionState): Opening | undefined {
  if (opening?.phase === 'reading') return { phase: 'reading' };
  if (opening?.phase !== 'marking') return opening;
  const boardBox = picture?.recognition?.boardBox ?? picture?.request.drawn;
  return picture && { ...opening, url: picture.request.file.url, boardBox };
}

function lastHiddenIn(state: SessionState, shared: Shared): Snapshot['lastHidden'] {
  if (!state.lastHidden || !hiddenWordsOf(state, shared).includes(state.lastHidden.word)) return undefined;
  const { dictionary, word } = state.lastHidden;
  return { word, isEverywhere: myWordsIn(shared.settings, dictionary).hidden.includes(word) };
}

function choiceOf({ id, name }: CatalogEntry): DictionaryChoice {
  return { id, name };
}

function statusOf(job: Job): Status {
  if (job.phase === 'searching') return { phase: job.phase, progress: job.progress };
  return job.phase === 'failed' ? { phase: job.phase, problem: job.problem } : { phase: job.phase };
}
