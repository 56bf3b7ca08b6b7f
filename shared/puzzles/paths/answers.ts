import { BLOCKED, splitBoard } from '../../board/board-text.ts';
import { addedWordsOf } from '../../dawg/added-words.ts';
import type { Dictionary } from '../../dawg/dictionary.ts';
import { runInSlices } from '../../slices.ts';
import type { Solved, SolveTerms } from '../kind.ts';
import { withCommonness } from '../orders.ts';
import { type PathsPuzzle, RULES } from './rules.ts';
import { answerOf, solveInSlices } from './solve.ts';
import { withStarts } from './tracer.ts';

/** With swaps, much of the dictionary is on any board. */
const TOP_WITH_SWAPS = 200;

/** The board is searched a second time for the user's own words. */
export async function findAnswers(dictionary: Dictionary, puzzle: PathsPuzzle, terms: SolveTerms): Promise<Solved> {
  const top = puzzle.swaps > 0 && RULES[puzzle.rules].countsPoints ? TOP_WITH_SWAPS : undefined;
  const options = { ...puzzle, ...terms, top, maxSteps: terms.toTheEnd ? 0 : undefined };
  const { words, complete, steps, warnings } = await solveInSlices(dictionary, puzzle.board, options);
  const added = await runInSlices(addedWordsOf(dictionary, terms.added), { signal: terms.signal });
  const more = added && (await solveInSlices(added, puzzle.board, options));
  const answers = [...words, ...(more?.words ?? [])].map((found) => answerOf(found, dictionary.tileSet));
  const traced = terms.withStarts ? await runInSlices(withStarts(answers, puzzle, dictionary.tileSet), terms) : answers;
  return {
    answers: withCommonness(traced, terms.commonness, terms.added),
    complete: complete && more?.complete !== false,
    steps,
    isOnlyTop: words.length === top,
    mayBeNoBoard: isListOfWords(puzzle.board, dictionary),
    warnings,
  };
}

/** Three or more rows of which every full one is a word, as a Wordle's guesses are. */
function isListOfWords(board: string, dictionary: Dictionary): boolean {
  const rows = splitBoard(board).filter((row) => !row.includes(BLOCKED));
  return rows.length >= 3 && rows.every((row) => dictionary.has(row.join('')));
}
