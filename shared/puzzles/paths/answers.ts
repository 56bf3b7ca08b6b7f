import { parseBoard } from '../../board/board.ts';
import { addedWordsFor } from '../../dawg/added-words.ts';
import type { Dictionary } from '../../dawg/dictionary.ts';
import type { Answer, Solved, SolveTerms } from '../kind.ts';
import type { FoundWord } from './finds.ts';
import { type PathsPuzzle, RULES } from './rules.ts';
import { solveInSlices } from './solve.ts';

/** The board is searched a second time for the user's own words. */
export async function findAnswers(dictionary: Dictionary, puzzle: PathsPuzzle, terms: SolveTerms): Promise<Solved> {
  const options = { ...puzzle, ...terms, maxSteps: terms.toTheEnd ? 0 : undefined };
  const { words, complete, steps } = await solveInSlices(dictionary, puzzle.board, options);
  const added = await addedWordsFor(dictionary, terms.added, terms);
  const more = added && (await solveInSlices(added, puzzle.board, options));

  const { cells } = parseBoard(puzzle.board, dictionary.tileSet, RULES[puzzle.rules]);
  const answerOf = ({ word, path, score }: FoundWord): Answer => ({
    id: word,
    text: word,
    cells: path,
    score,
    letters: path.reduce((sum, cell) => sum + cells[cell].letters, 0),
    tiles: String.fromCharCode(...path.flatMap((cell) => cells[cell].tiles)),
  });
  return {
    answers: [...words, ...(more?.words ?? [])].map(answerOf),
    complete: complete && more?.complete !== false,
    steps,
  };
}
