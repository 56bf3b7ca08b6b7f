import * as v from 'valibot';
import { MAX_BOARD_CHARACTERS } from '../../board/board.ts';
import { count, lenient } from '../../schemas.ts';
import type { Analysis, Prospects } from './analysis/writing.ts';
import { ENDINGS, GAME_IDS } from './games.ts';
import { MAX_RECORD_BYTES } from './gcg.ts';
import type { Stated } from './names.ts';

/** How far the game has come. `following.ts` keeps it up. */
export interface Following {
  readonly ownScore?: number;
  readonly otherScore?: number;
  /** The board that the scores are for. By default it is the puzzle's. */
  readonly scoredBoard?: string;
  /** The moves that led to that board, as GCG, if they are all known, and the user's place among its players. */
  readonly record?: string;
  readonly seat?: number;
}

/** Of the rules it has only what was read or chosen, so that the rest follows the game. */
export interface CrosswordPuzzle extends Readonly<Stated>, Following {
  readonly kind: 'crossword';
  readonly board: string;
  readonly rack: string;
}

const text = lenient(v.pipe(v.string(), v.maxLength(MAX_BOARD_CHARACTERS)));
const name = lenient(v.pipe(v.string(), v.maxLength(400)));

export const MAX_SCORE = 99_999;
const score = lenient(v.pipe(v.number(), v.integer(), v.minValue(-MAX_SCORE), v.maxValue(MAX_SCORE)));

/** The parts that hold for a whole game, and not for one turn. */
export const ChoicesSchema = v.object({
  game: lenient(v.picklist(GAME_IDS)),
  values: text,
  counts: text,
  bingo: lenient(count),
  exchangeLimit: lenient(count),
  ending: lenient(v.picklist(ENDINGS)),
});

export const CrosswordSketchSchema = v.object({
  kind: v.literal('crossword'),
  board: v.pipe(v.string(), v.maxLength(MAX_BOARD_CHARACTERS)),
  rack: text,
  layout: text,
  language: name,
  wordList: name,
  unknown: name,
  ownScore: score,
  otherScore: score,
  scoredBoard: text,
  record: lenient(v.pipe(v.string(), v.maxLength(MAX_RECORD_BYTES))),
  seat: lenient(v.pipe(count, v.maxValue(1))),
  ...ChoicesSchema.entries,
});

export interface PlayDetail {
  readonly kind: 'crossword';
  /** Such as 8H. It is empty for an exchange and a pass. */
  readonly square: string;
  /** The new tiles. Lower case is a blank. */
  readonly laid: readonly { cell: number; letter: string }[];
  /** For each tile of the word, whether it is a blank. */
  readonly blanks: readonly boolean[];
  readonly equity: number;
  /** Unset in a hint. */
  readonly leave?: string;
  readonly crossWords: readonly string[];
  /** Those of its words that North American lists lack. */
  readonly notAmerican: readonly string[];
  /** For a move that lays nothing, what it throws back. A pass throws back nothing. */
  readonly exchange?: string;
  readonly prospects?: Prospects;
}

export function idOfMove({ square, word, exchange = '' }: { square: string; word: string; exchange?: string }): string {
  return square ? `${square} ${word}` : `-${exchange}`;
}

export interface ShownTile {
  readonly text: string;
  readonly kind: 'vowel' | 'consonant' | 'blank';
  readonly value: number;
}

export interface TurnFindings {
  readonly kind: 'crossword';
  readonly rack: readonly ShownTile[];
  /** Each of the game's tiles, with how many of it are in the bag or on the other rack. */
  readonly unseen: readonly (ShownTile & { count: number })[];
  readonly exchange?: { readonly tiles: string; readonly equity: number };
  /** Unset if they aren't known. */
  readonly scores?: { readonly own: number; readonly other: number };
  /** The game so far as GCG, if it has been followed from its start. */
  readonly record?: string;
  readonly analysis?: Pick<Analysis, 'method' | 'isExact' | 'rollouts' | 'line'> & {
    /** Of the words in the line and in the likeliest replies. */
    readonly offensive: readonly string[];
  };
}
