import { MAX_BOARD_CHARACTERS, MAX_SIDE } from '../../shared/board/board.ts';
import { BLOCKED, type CellTexts, splitBoard } from '../../shared/board/board-text.ts';
import { cellReaderFor, MAX_CELL_LETTERS } from '../../shared/board/cells.ts';
import { suggestRepairs } from '../../shared/puzzles/paths/repairs.ts';
import { RULES } from '../../shared/puzzles/paths/rules.ts';
import type { TileSet } from '../../shared/tiles/tile-set.ts';
import type { DictionaryChoice, Inputs, PageSource, Snapshot, Status } from '../messaging/session.ts';
import { type Context, entryFor } from './context.ts';
import type { CatalogEntry } from './dictionaries/catalog.ts';
import { openDoubts } from './doubts.ts';
import { isEnglish, resultsOf, showsHints } from './results/listing.ts';
import { isShowingPage, type Job, type PageState, type SessionState } from './session-state.ts';
import { settingsOfSite } from './storage/settings.ts';

export function snapshotOf(state: SessionState, revision: number, context: Context): Snapshot {
  const { inputs, job, page } = state;
  const entry = entryFor(context, inputs.dictionary);
  const { tileSet } = entry;
  const hasVerdict = job.phase === 'failed' || job.phase === 'solved';
  const suggested = hasVerdict ? betterDictionary(inputs.board, entry, context) : undefined;
  return {
    revision,
    inputs,
    grid: gridOf(inputs, tileSet),
    status: statusOf(job),
    repairs: hasVerdict ? suggestRepairs(inputs.board, tileSet, inputs.rules) : [],
    dictionary: choiceOf(entry),
    dictionaries: context.dictionaries.map(choiceOf),
    suggested: suggested && choiceOf(suggested),
    results: resultsOf(state, context),
    view: state.view,
    hints: showsHints(state, context),
    isEnglish: isEnglish(state, context),
    lastHidden: state.lastHidden?.word,
    source: page && sourceOf(page, state, context),
    hasTypedBoard: state.typed !== undefined,
  };
}

function sourceOf({ reading, chosen, switchedToFree }: PageState, state: SessionState, context: Context): PageSource {
  const { site, boards, pixels } = reading;
  const [board, isShown] = [boards[chosen], isShowingPage(state)];
  const isImage = isShown && pixels?.board === board;
  return {
    site,
    board,
    candidates: boards.length,
    chosen,
    isShown,
    switchedToFree,
    showsAlways: settingsOfSite(context.settings, site)?.showsAlways ?? false,
    doubts: isImage ? openDoubts(pixels, state.inputs.board, context.boards.settledOn(board)) : undefined,
  };
}

function choiceOf({ id, name }: CatalogEntry): DictionaryChoice {
  return { id, name };
}

/** Folding would hide a misfit, as when Ñ is solved as N, so letters are compared as they are written. */
function betterDictionary(board: string, current: CatalogEntry, { dictionaries }: Context): CatalogEntry | undefined {
  const cells = [...new Set(splitBoard(board.slice(0, MAX_BOARD_CHARACTERS)).flat())].filter(
    (cell) => cell !== BLOCKED,
  );
  const fits = ({ tileSet }: CatalogEntry) => cells.every((cell) => tileSet.split(tileSet.folding.capitalise(cell)));
  return fits(current) ? undefined : dictionaries.find(fits);
}

function statusOf(job: Job): Status {
  if (job.phase === 'searching') return { phase: job.phase, progress: job.progress };
  return job.phase === 'failed' ? job : { phase: job.phase };
}

/** Cells as the search sees them. One that isn't a letter is shown as written, so that the user can find it. */
function gridOf({ board, rules }: Inputs, tileSet: TileSet): CellTexts | undefined {
  const rows = board.length <= MAX_BOARD_CHARACTERS ? splitBoard(board) : [];
  const isRectangle = rows.length > 0 && rows.every((row) => row.length === rows[0].length);
  if (!isRectangle || rows.length > MAX_SIDE || rows[0].length > MAX_SIDE) return undefined;
  const read = cellReaderFor(tileSet, RULES[rules]);
  return rows.map((row) =>
    row.map((written) => {
      const cell = read(written);
      return typeof cell === 'string' ? [...written].slice(0, MAX_CELL_LETTERS).join('') : cell.text;
    }),
  );
}
