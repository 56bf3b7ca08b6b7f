// Path boards, as in Boggle: a word runs through cells that touch.
import * as v from 'valibot';
import { gridOf, MAX_BOARD_CHARACTERS, parseBoard } from '../../board/board.ts';
import { unturned } from '../../board/board-text.ts';
import { count, lenient } from '../../schemas.ts';
import type { Kind } from '../kind.ts';
import { byAlphabet, byLength, byScore } from '../orders.ts';
import { isValidBoard, suggestRepairs } from './repairs.ts';
import { MIN_LENGTH_RANGE, type PathsPuzzle, RULES, RULES_IDS } from './rules.ts';
import { PathTracer } from './tracer.ts';

const ChoicesSchema = v.object({
  rules: lenient(v.picklist(RULES_IDS)),
  minLength: lenient(v.pipe(count, v.minValue(MIN_LENGTH_RANGE.min), v.maxValue(MIN_LENGTH_RANGE.max))),
});

export const PathsSketchSchema = v.object({
  kind: v.literal('paths'),
  board: v.pipe(v.string(), v.maxLength(MAX_BOARD_CHARACTERS)),
  ...ChoicesSchema.entries,
});

export const PATHS: Kind<PathsPuzzle> = {
  complete: ({ kind, board, rules = 'standard', minLength = RULES[rules].minLength }) => ({
    kind,
    board,
    rules,
    minLength,
  }),

  fit(sketch, tileSet) {
    const puzzle = PATHS.complete(sketch);
    const needsFreeRules =
      !isValidBoard(puzzle.board, tileSet, puzzle.rules) && isValidBoard(puzzle.board, tileSet, 'free');
    return needsFreeRules
      ? { puzzle: PATHS.complete({ ...sketch, rules: 'free' }), adjustment: 'freeRules' }
      : { puzzle };
  },

  implied: (change) => (change.rules ? { minLength: RULES[change.rules].minLength, ...change } : change),
  choicesIn: (record) =>
    Object.fromEntries(Object.entries(v.parse(ChoicesSchema, record)).filter(([, value]) => value !== undefined)),
  keyOf: ({ board }) => unturned(board.slice(0, MAX_BOARD_CHARACTERS)),

  check: ({ board, rules }, tileSet) => void parseBoard(board, tileSet, RULES[rules]),
  gridOf: ({ board, rules }, tileSet) => gridOf(board, tileSet, RULES[rules]),
  repairsFor: ({ board, rules }, tileSet) =>
    suggestRepairs(board, tileSet, rules).map((repair) => ({
      name: repair.kind,
      change: repair.rules === rules ? { board: repair.board } : { board: repair.board, rules: repair.rules },
    })),

  solve: async (...args) => (await import('./answers.ts')).findAnswers(...args),
  ordersFor: ({ rules }) => ({ length: byLength, ...(RULES[rules].score && { score: byScore }), alphabet: byAlphabet }),
  tracerFor: ({ board, rules }, tileSet) => new PathTracer(parseBoard(board, tileSet, RULES[rules])),
};
