// What views and the offscreen document say to each other about a solve. Everything here crosses as JSON.

import * as v from 'valibot';
import { MAX_BOARD_CHARACTERS } from '../../shared/board/board.ts';
import type { CellTexts } from '../../shared/board/board-text.ts';
import type { Problem } from '../../shared/errors.ts';
import type { FoundWord } from '../../shared/puzzles/paths/finds.ts';
import type { Repair } from '../../shared/puzzles/paths/repairs.ts';
import { MIN_LENGTH_RANGE, RULES_IDS } from '../../shared/puzzles/paths/rules.ts';
import { count } from '../../shared/schemas.ts';
import type { Doubt } from '../../shared/vision/recognise.ts';
import { DoubtsSchema } from './images.ts';
import { type View, ViewSchema } from './view.ts';

export const MAX_CANDIDATES = 8;
export const WORDS_PER_PAGE = 50;

const shortText = v.pipe(v.string(), v.maxLength(1024));
const boardText = v.pipe(v.string(), v.maxLength(MAX_BOARD_CHARACTERS));

export const InputsSchema = v.object({
  board: v.string(),
  rules: v.picklist(RULES_IDS),
  minLength: v.pipe(count, v.minValue(MIN_LENGTH_RANGE.min), v.maxValue(MIN_LENGTH_RANGE.max)),
  dictionary: shortText,
});
export type Inputs = v.InferOutput<typeof InputsSchema>;

export const ReadingSchema = v.object({
  /** The host of the tab's page. Settings are remembered under it. */
  site: shortText,
  /** The page's `lang`. */
  language: shortText,
  /** Candidates, the likeliest first. */
  boards: v.pipe(v.array(boardText), v.minLength(1), v.maxLength(MAX_CANDIDATES)),
  /** The candidate that the user has pointed at on the page. Otherwise, the first. */
  preferred: v.optional(count),
  /** The rules of a known site. */
  rules: v.optional(v.picklist(RULES_IDS)),
  /** The candidate that came from an image, if one did. */
  pixels: v.optional(v.object({ board: boardText, doubts: DoubtsSchema })),
});
export type Reading = v.InferOutput<typeof ReadingSchema>;

/** All that a content script may ask for. */
export const PanelEventSchema = v.variant('type', [
  v.object({ type: v.literal('read'), reading: ReadingSchema }),
  v.object({ type: v.literal('solve'), toTheEnd: v.optional(v.boolean()) }),
  v.object({ type: v.literal('cancel') }),
  v.object({ type: v.literal('select'), index: count }),
  v.object({ type: v.literal('toggleTick') }),
  v.object({ type: v.literal('tickAndAdvance') }),
  v.object({ type: v.literal('reveal') }),
  v.object({ type: v.literal('hideWord') }),
  v.object({ type: v.literal('undoHide') }),
  v.object({ type: v.literal('view'), change: v.partial(ViewSchema) }),
  /** From a panel it holds for that panel only. From the extension's own pages it is the setting. */
  v.object({ type: v.literal('hints'), isOn: v.boolean() }),
]);
export type PanelEvent = v.InferOutput<typeof PanelEventSchema>;

export type SessionEvent =
  | PanelEvent
  | { type: 'edit'; inputs: Partial<Inputs> }
  | { type: 'chooseCandidate'; index: number }
  /** Unlike `read`, it always shows the board, and keeps the dictionary whose letters were looked for. */
  | { type: 'readImage'; reading: Reading }
  /** Answers doubts about an image's cells: by cell, what it really holds. */
  | { type: 'settle'; cells: Record<number, string> }
  | { type: 'showAlways'; isOn: boolean }
  | { type: 'reset' }
  | { type: 'showTyped' };

export type Status =
  | { phase: 'idle' | 'loading' | 'solved' }
  | { phase: 'searching'; progress: number }
  | { phase: 'failed'; problem: Problem };

export interface ListedWord extends FoundWord {
  isTicked: boolean;
  /** With hints on, how many letters are still dots. The path stops short of them. */
  unseen: number;
}

export interface Results {
  /** Only those of the current page. */
  words: ListedWord[];
  /** The index, among all the words, of the first one here. */
  first: number;
  /** The index of the selected word, which is always on this page. */
  selected: number;
  /** How many words pass the filters. The ticks and the score are theirs too. */
  total: number;
  unfiltered: number;
  ticked: number;
  score?: number;
  /** With hints on, these count only the words that have no tick. */
  lengths: { length: number; count: number }[];
  /** By cell, how many words without a tick can start there. Only with hints on. */
  starts?: number[];
  complete: boolean;
  steps: number;
}

export interface PageSource {
  site: string;
  /** The chosen candidate as it was read, without corrections. */
  board: string;
  candidates: number;
  chosen: number;
  /** False while a typed board has taken its place. */
  isShown: boolean;
  switchedToFree: boolean;
  showsAlways: boolean;
  /** Only for a board from an image: its cells that may have been misread, and that the user has not looked at. */
  doubts?: Doubt[];
}

export interface DictionaryChoice {
  id: string;
  name: string;
}

/** All that a view needs to draw itself. */
export interface Snapshot {
  revision: number;
  inputs: Inputs;
  /** The board's cells, whenever they make a rectangle. */
  grid?: CellTexts;
  status: Status;
  repairs: Repair[];
  dictionary: DictionaryChoice;
  dictionaries: DictionaryChoice[];
  /** One that has the board's letters, where the current one lacks some. */
  suggested?: DictionaryChoice;
  results?: Results;
  view: View;
  hints: boolean;
  /** Common words and definitions exist only for English. */
  isEnglish: boolean;
  /** The word that `undoHide` would bring back. */
  lastHidden?: string;
  source?: PageSource;
  hasTypedBoard: boolean;
}

export function isBusy({ phase }: Pick<Status, 'phase'>): boolean {
  return phase === 'loading' || phase === 'searching';
}

export function selectedWord({ results }: Snapshot): ListedWord | undefined {
  return results?.words[results.selected - results.first];
}
