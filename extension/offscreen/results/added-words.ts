import { parseBoard } from '../../../shared/board/board.ts';
import { buildGraph } from '../../../shared/dawg/builder.ts';
import { Dictionary } from '../../../shared/dawg/dictionary.ts';
import { WordBuffer } from '../../../shared/dawg/word-buffer.ts';
import { MAX_WORD_TILES } from '../../../shared/limits.ts';
import { RULES } from '../../../shared/puzzles/paths/rules.ts';
import { type Solution, solveInSlices, totalScore } from '../../../shared/puzzles/paths/solve.ts';
import { runInSlices, type SliceOptions } from '../../../shared/slices.ts';
import type { SearchRequest } from '../workers/search-worker.ts';
import { byLength } from './narrow.ts';
import { indexWords, withoutIndex } from './word-index.ts';

/** Searches the board again for the user's own words, as a small dictionary of their own, and merges those in. */
export async function withAddedWords(
  solution: Solution,
  dictionary: Dictionary,
  request: SearchRequest & SliceOptions,
): Promise<Solution> {
  const { tileSet } = dictionary;
  const buffer = new WordBuffer();
  for (const word of request.added) {
    // An update of the dictionary may have brought the word in, or changed the tiles.
    const tiles = dictionary.has(word) ? undefined : tileSet.encode(word);
    if (tiles?.length && tiles.length <= MAX_WORD_TILES) buffer.add(tiles);
  }
  if (buffer.count === 0) return solution;

  const own = new Dictionary('added', tileSet, await runInSlices(buildGraph(buffer), request));
  const more = await solveInSlices(own, request.board, request);
  const merged = indexWords(
    [...solution.words, ...more.words],
    parseBoard(request.board, tileSet, RULES[request.rules]),
  );
  const words = merged.sort(byLength).map(withoutIndex);
  const score = solution.score === undefined ? undefined : totalScore(words);
  return { ...solution, words, score, complete: solution.complete && more.complete };
}
