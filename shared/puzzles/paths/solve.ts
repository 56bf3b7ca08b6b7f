import { parseBoard } from '../../board/board.ts';
import type { Dictionary } from '../../dawg/dictionary.ts';
import { excerpt, fail } from '../../errors.ts';
import { runInSlices, type Sliced, type SliceOptions } from '../../slices.ts';
import type { FoundWord } from './finds.ts';
import { DEFAULT_MAX_STEPS, MIN_LENGTH_RANGE, type Rules, type RulesId, rulesNamed } from './rules.ts';
import { Search, type SearchTerms } from './search.ts';

export interface SolveOptions {
  /** `standard` by default. */
  rules?: RulesId;
  /** 2 to 12 letters. The rules give the default. */
  minLength?: number;
  /** 2,000,000 by default; 0 lifts the limit. */
  maxSteps?: number;
}

export interface Solution {
  rows: number;
  columns: number;
  /** Most letters first, then in tile order. */
  words: FoundWord[];
  steps: number;
  /** False if the step limit ended the search, so that words may be missing. */
  complete: boolean;
  /** Only under rules with scoring. */
  score?: number;
}

/** Finds every word on a board, given as text with one row on each line. */
export function solve(dictionary: Dictionary, board: string, options: SolveOptions = {}): Solution {
  const work = solving(dictionary, board, options);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The same search as `solve`, but other events run meanwhile and a signal can cancel it. */
export function solveInSlices(
  dictionary: Dictionary,
  board: string,
  options: SolveOptions & SliceOptions = {},
): Promise<Solution> {
  return runInSlices(solving(dictionary, board, options), options);
}

function* solving(dictionary: Dictionary, text: string, options: SolveOptions): Sliced<Solution> {
  const rules = rulesNamed(options.rules ?? 'standard');
  const terms = termsFrom(options, rules);
  const board = parseBoard(text, dictionary.tileSet, rules);
  const search = new Search(dictionary, board, terms);
  while (!search.advance()) yield search.progress;

  const { words, steps, complete } = search.finish();
  const solution: Solution = { rows: board.rows, columns: board.columns, words, steps, complete };
  if (rules.score) solution.score = totalScore(words);
  return solution;
}

export function totalScore(words: readonly FoundWord[]): number {
  return words.reduce((total, { score = 0 }) => total + score, 0);
}

function termsFrom(options: SolveOptions, rules: Rules): SearchTerms {
  const { minLength = rules.minLength, maxSteps = DEFAULT_MAX_STEPS } = options;
  if (!Number.isInteger(minLength) || minLength < MIN_LENGTH_RANGE.min || minLength > MIN_LENGTH_RANGE.max) {
    fail('badMinLength', { ...MIN_LENGTH_RANGE, value: excerpt(`${minLength}`) });
  }
  if (maxSteps !== Infinity && !(Number.isInteger(maxSteps) && maxSteps >= 0)) {
    fail('badMaxSteps', { value: excerpt(`${maxSteps}`) });
  }
  return { minLength, maxSteps: maxSteps || Infinity, score: rules.score };
}
