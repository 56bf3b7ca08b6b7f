// A search keeps only one path for a word, but a player may trace any, so questions about cells are answered by
// tracing the word on the board again.
import { parseBoard } from '../../board/board.ts';
import type { Sliced } from '../../slices.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import type { Answer, Tracer } from '../kind.ts';
import { type PathsPuzzle, RULES } from './rules.ts';
import { WordTracer } from './word-tracer.ts';

/** On a board of one repeated letter the paths are countless, and a view must not wait for them. */
const MAX_STEPS = 20_000;

const tilesOf = ({ tiles }: Answer) => tiles.split('').map((character) => character.charCodeAt(0));

function wordTracerFor({ board, rules, swaps }: PathsPuzzle, tileSet: TileSet): WordTracer {
  return new WordTracer(parseBoard(board, tileSet, RULES[rules]), tileSet, RULES[rules], swaps);
}

export function tracerFor(puzzle: PathsPuzzle, tileSet: TileSet): Tracer {
  const words = wordTracerFor(puzzle, tileSet);
  return (answer, filter) => {
    if (filter.mode === 'starts' ? answer.cells[0] === filter.cell : answer.cells.includes(filter.cell)) return answer;
    const found = words.best(tilesOf(answer), { maxSteps: MAX_STEPS, filter });
    return found && { ...answer, cells: found.path, score: found.score, spelling: found.spelling, swaps: found.swaps };
  };
}

export function* withStarts(answers: readonly Answer[], puzzle: PathsPuzzle, tileSet: TileSet): Sliced<Answer[]> {
  const words = wordTracerFor(puzzle, tileSet);
  const done: Answer[] = [];
  for (const answer of answers) {
    done.push({ ...answer, starts: words.startsOf(tilesOf(answer), MAX_STEPS) });
    yield done.length / answers.length;
  }
  return done;
}
