// A turn's plays as the views list them.
import { groupBy } from '../../collections.ts';
import { withAddedWords } from '../../dawg/added-words.ts';
import type { Dictionary } from '../../dawg/dictionary.ts';
import { type Problem, problem } from '../../errors.ts';
import { runInSlices } from '../../slices.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import type { Answer, Note, Solved, SolveTerms } from '../kind.ts';
import { withCommonness } from '../orders.ts';
import { type Play, type Plays, playsFor } from './find-plays.ts';
import type { CrosswordPuzzle } from './games.ts';
import { BLANK, EMPTY, LETTER } from './sizes.ts';
import { letterOf, lettersOf, writeRack } from './tile-text.ts';
import { parseTurn, type Turn, unseenIn } from './turn.ts';
import { runThrough, unknownWordsOn } from './words.ts';

/** By each of equity and score. Two blanks give tens of thousands of plays, and take long enough without listing many. */
const MOST_LISTED = 2000;
const MOST_WITH_BLANKS = 400;

export async function findAnswers(own: Dictionary, puzzle: CrosswordPuzzle, terms: SolveTerms): Promise<Solved> {
  const dictionary = await withAddedWords(own, terms.added, terms);
  const { tileSet } = dictionary;
  const turn = parseTurn(puzzle.board, puzzle, tileSet);
  const limit = turn.rack.at(-2) === BLANK ? MOST_WITH_BLANKS : MOST_LISTED;
  const find = (by: 'equity' | 'score') => runInSlices(playsFor(dictionary, turn, { by, limit }), terms);
  const found = await find('equity');
  const isOnlyTop = found.count > limit;
  const plays = withoutTwins([...found.plays, ...(isOnlyTop ? (await find('score')).plays : [])], turn);
  const tilesByText = new Map(lettersOf(tileSet).map((text, tile) => [text, tile & LETTER]));
  const answers = plays.map((play) => answerOf(play, turn, tileSet, tilesByText));
  return {
    answers: withCommonness(answers, terms.commonness, terms.added),
    complete: true,
    steps: found.count,
    noun: 'plays',
    isOnlyTop,
    notes: notesOn(turn, found, tileSet),
    warnings: warningsOn(turn, found, dictionary),
  };
}

/** Of one word on one square, the uses of blanks with the best equity and the best score. An opening is only across. */
function withoutTwins(plays: Play[], { squares, scoring: { layout } }: Turn): Play[] {
  const isMirrored = layout.every((row, r) => [...row].every((premium, c) => premium === layout[c]?.[r]));
  const isAcrossEnough = isMirrored && squares.tiles.every((tile) => tile === EMPTY);
  const wanted = isAcrossEnough ? plays.filter((play) => !isDown(play)) : plays;
  return [...groupBy(wanted, ({ square, word }) => square + word.toUpperCase()).values()].flatMap((twins) => {
    const topScore = twins.reduce((best, each) => (each.score > best.score ? each : best));
    return topScore === twins[0] ? [topScore] : [twins[0], topScore];
  });
}

const isDown = ({ square }: Play) => square.charCodeAt(0) >= 65;

function answerOf(play: Play, { squares }: Turn, tileSet: TileSet, tilesByText: Map<string, number>): Answer {
  const { square, word, score, equity, leave, tiles: laid } = play;
  const step = isDown(play) ? squares.columns : 1;
  const byCell = new Map(laid.map(({ cell, letter }) => [cell, tilesByText.get(letter) ?? 0]));
  const tilesOn = (run: number[]) => run.map((cell) => byCell.get(cell) ?? squares.tiles[cell] & LETTER);
  const [first] = runThrough(squares, laid[0].cell, isDown(play));
  const last = runThrough(squares, laid[laid.length - 1].cell, isDown(play)).pop() ?? first;
  const cells = Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step);
  const tiles = tilesOn(cells);
  const crossings = laid.map(({ cell }) => runThrough(squares, cell, !isDown(play))).filter(({ length }) => length > 1);
  return {
    id: `${square} ${word}`,
    text: tileSet.decode(tiles),
    cells,
    score,
    letters: tiles.reduce((sum, tile) => sum + tileSet.lettersIn(tile), 0),
    tiles: String.fromCharCode(...tiles),
    spelling: tiles.map((tile) => tileSet.letters[tile].text),
    starts: [first],
    place: square,
    laid,
    equity,
    leave,
    crossWords: crossings.map((run) => tileSet.decode(tilesOn(run))),
  };
}

function notesOn(turn: Turn, { exchange }: Plays, tileSet: TileSet): Note[] {
  const unseen = unseenIn(turn);
  const groups = [...groupBy(unseen, (tile) => tile)].map(
    ([tile, { length }]) => (tile === BLANK ? '?' : letterOf(tile, tileSet)) + (length > 1 ? length : ''),
  );
  const notes: Note[] = [
    {
      name: 'unseen',
      params: { rack: writeRack(turn.rack, tileSet) || '–', count: unseen.length, tiles: groups.join(' ') },
    },
  ];
  return exchange ? [...notes, { name: 'exchange', params: exchange, givesAway: true }] : notes;
}

function warningsOn({ squares, rack }: Turn, { leaves }: Plays, dictionary: Dictionary): Problem[] {
  const unknown = unknownWordsOn(squares, dictionary);
  return [
    ...(rack.length === 0 ? [problem('rackEmpty', {})] : []),
    ...(unknown.length > 0 ? [problem('unknownWords', { words: unknown.slice(0, 12).join(', ') })] : []),
    ...(leaves === 'estimated' ? [problem('leavesEstimated', {})] : []),
  ];
}
