// A turn's best moves by their chance of winning, as the views list them.
import type { Dictionary } from '../../dawg/dictionary.ts';
import { problem } from '../../errors.ts';
import type { Solved } from '../answer.ts';
import type { SolveTerms } from '../kind.ts';
import { factsOfWords } from '../orders.ts';
import { judgeTurn, termsOf, USUAL_ROLLOUTS } from './analysis/analyse.ts';
import type { Crew } from './analysis/crew.ts';
import { methodFor, situationOf } from './analysis/situation.ts';
import type { Verdict } from './analysis/verdict.ts';
import { prospectsOf, writeLine } from './analysis/writing.ts';
import { standingIn } from './following.ts';
import type { CrosswordPuzzle, PlayDetail, TurnFindings } from './puzzle.ts';
import { answerWriterFor, findingsOf } from './showing.ts';
import { parseTurn } from './turn.ts';

type Analysed = Solved<PlayDetail, TurnFindings>;

/** A search to the end takes so many times as long. */
const DEEPER = 10;
const LISTED = { simulation: 25, 'pre-endgame': 10, endgame: 10 };

/** The dictionary already has the user's own words, and so has the crew's. */
export async function analyseAnswers(
  dictionary: Dictionary,
  puzzle: CrosswordPuzzle,
  terms: SolveTerms<Analysed>,
  crew?: Crew,
): Promise<Analysed> {
  const { tileSet } = dictionary;
  const turn = parseTurn(puzzle.board, puzzle, tileSet);
  const situation = situationOf(turn, standingIn(puzzle, tileSet), tileSet);
  const [write, findings] = [await answerWriterFor(turn, dictionary, terms), findingsOf(puzzle, turn, tileSet)];
  const top = LISTED[methodFor(situation)];

  const factsOf = factsOfWords(terms.commonness, terms.added);

  function solvedOf({ method, isExact, rollouts, moves, line: bestLine }: Verdict): Analysed {
    const answers = moves.slice(0, top).map((judged) => {
      const answer = write(judged.move);
      return { ...answer, detail: { ...answer.detail, prospects: prospectsOf(judged, situation, tileSet) } };
    });
    const line = writeLine(bestLine, situation, tileSet);
    const replies = answers.flatMap(({ detail }) => detail.prospects.replies?.likeliest ?? []);
    const offensive = [...line, ...replies]
      .map(({ word }) => word)
      .filter((word) => factsOf(tileSet.folding.capitalise(word)).isOffensive);
    return {
      answers,
      listing: { type: 'first', hasMore: true },
      findings: { ...findings, analysis: { method, isExact, rollouts, line, offensive } },
      warnings: turn.rules.guessed.counts ? [problem('countsGuessed', {})] : [],
    };
  }

  function onUpdate(verdict: Verdict, progress: number): void {
    terms.onProgress?.(progress);
    terms.onPartial?.(solvedOf(verdict));
  }
  const effort = termsOf(dictionary, { signal: terms.signal, crew }, USUAL_ROLLOUTS * (terms.toTheEnd ? DEEPER : 1));
  return solvedOf(await judgeTurn(dictionary, situation, { ...effort, top, onUpdate }));
}
