// What the search workers are asked, and what they tell meanwhile.
import type { Attempt } from '../../../shared/puzzles/crossword/review/recorded-turn.ts';
import type { Review } from '../../../shared/puzzles/crossword/review/reviewed.ts';
import type { StatedRules } from '../../../shared/puzzles/crossword/rules.ts';
import type { Verdicts, Wanted } from '../../../shared/puzzles/kind.ts';
import type { AnySolved, Puzzle } from '../../../shared/puzzles/kinds.ts';
import type { SliceOptions } from '../../../shared/slices.ts';

/** A dictionary as the user has it at one moment. */
export interface DictionaryVersion {
  dictionary: string;
  revision: string;
  language: string;
  /** The user's own words. */
  added: readonly string[];
}

export interface SearchRequest extends DictionaryVersion {
  puzzle: Puzzle;
  toTheEnd: boolean;
  withStarts: boolean;
  verdicts?: Verdicts;
  wanted?: Wanted;
}

export interface ReviewRequest extends DictionaryVersion {
  text: string;
  rules: StatedRules;
  earlier?: Review;
}

export interface TryRequest extends ReviewRequest {
  turn: number;
  attempt: Attempt;
}

export interface JobUpdate<Result = AnySolved> {
  progress: number;
  /** The result so far, if there is a new one. */
  partial?: Result;
}

export interface JobTerms<Result> extends SliceOptions {
  onPartial(soFar: Result): void;
  /** What the owner last said is wanted first. */
  steering(): number | undefined;
}

/** Starts one more thread for an analysis, and gives the port to it. */
export type StartHelper = () => Promise<MessagePort>;

export interface Threads {
  readonly count: number;
  readonly startHelper: StartHelper;
}
