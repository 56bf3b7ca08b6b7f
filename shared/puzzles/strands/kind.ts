// Strands: theme words and a spangram fill the board. Which they are can only be guessed.
import * as v from 'valibot';
import { gridOf, MAX_BOARD_CHARACTERS } from '../../board/board.ts';
import { unturned, withLetters } from '../../board/editing.ts';
import { count, lenient } from '../../schemas.ts';
import type { Kind } from '../kind.ts';
import { byOwnCells } from '../plain-answers.ts';
import {
  CELL_RULES,
  COUNT_RANGE,
  isOfStrandsSize,
  MAX_CLUE_LENGTH,
  parseStrandsBoard,
  type StrandsPuzzle,
} from './board.ts';

export const StrandsSketchSchema = v.object({
  kind: v.literal('strands'),
  board: v.pipe(v.string(), v.maxLength(MAX_BOARD_CHARACTERS)),
  count: lenient(v.nullable(v.pipe(count, v.minValue(COUNT_RANGE.min), v.maxValue(COUNT_RANGE.max)))),
  clue: lenient(v.pipe(v.string(), v.maxLength(MAX_CLUE_LENGTH))),
});

const COUNTS = [...Array(COUNT_RANGE.max + 1).keys()].slice(COUNT_RANGE.min);

export const STRANDS: Kind<StrandsPuzzle> = {
  letterGrid: { sizes: [[8, 6]], usual: 0 },
  suits: isOfStrandsSize,
  isGuessed: true,
  fieldsFor: () => [
    { name: 'clue', type: 'line' },
    { name: 'count', type: 'choice', values: [null, ...COUNTS] },
  ],

  complete: ({ kind, board, count = null, clue = '' }) => ({ kind, board, count, clue }),
  fit: (sketch) => ({ puzzle: STRANDS.complete(sketch) }),
  implied: (change) => change,
  changeOfCells: ({ board }, cells) => ({ board: withLetters(board, cells) }),
  choicesIn: () => ({}),
  keyOf: ({ board }) => unturned(board.slice(0, MAX_BOARD_CHARACTERS)),

  check: ({ board }, tileSet) => void parseStrandsBoard(board, tileSet),
  repairsFor: () => [],
  gridOf: ({ board }, tileSet) => gridOf(board, tileSet, CELL_RULES),

  solve: async (...args) => (await import('./answers.ts')).findAnswers(...args),
  ordersFor: () => ['given'],
  tracerFor: () => byOwnCells,
};
