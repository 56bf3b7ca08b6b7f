import type { Dictionary } from '../../dawg/dictionary.ts';
import { excerpt, fail } from '../../errors.ts';
import { runInSlices, runToEnd, type Sliced, type SliceOptions } from '../../slices.ts';
import { endgameLeaves, type LeaveSource, type Leaves, leavesFor, tilesHeld, valuesOf } from './leaves.ts';
import { nameOfSquare, type Squares } from './position.ts';
import { type RankedPlay, searchPlays } from './search.ts';
import { EMPTY, RACK_SIZE } from './sizes.ts';
import { lettersOf, writeRack } from './tile-text.ts';
import { countUnseen, parseTurn, type Turn, type TurnOptions, unseenIn } from './turn.ts';

export const PLAY_ORDERS = ['score', 'equity'] as const;

export interface PlayOptions extends TurnOptions {
  /** `score` by default. Equity is the score plus the value of the leave. */
  by?: (typeof PLAY_ORDERS)[number];
  /** Gives only the best so many. */
  limit?: number;
}

export interface Play {
  /** Where the word starts: `9A` is across, and `A9` down. */
  square: string;
  /** Lower case is a blank. */
  word: string;
  score: number;
  equity: number;
  /** What stays on the rack. */
  leave: string;
  /** The new tiles, each at `row * columns + column`. */
  tiles: { cell: number; letter: string }[];
}

export interface Plays {
  /** Of all the legal plays, whatever the limit. */
  count: number;
  plays: Play[];
  /** By equity only, and while the bag has seven tiles: the best tiles to throw back. */
  exchange?: { tiles: string; equity: number };
  leaves: LeaveSource;
}

/** Finds every legal play. `position` is a CGP line, or rows with a dot for an empty square. */
export function findPlays(dictionary: Dictionary, position: string, options: PlayOptions = {}): Plays {
  return runToEnd(playsFor(dictionary, parseTurn(position, options, dictionary.tileSet), options));
}

/** The same search as `findPlays`, but other events run meanwhile and a signal can cancel it. */
export async function findPlaysInSlices(
  dictionary: Dictionary,
  position: string,
  options: PlayOptions & SliceOptions = {},
): Promise<Plays> {
  return runInSlices(playsFor(dictionary, parseTurn(position, options, dictionary.tileSet), options), options);
}

const NO_VALUES = new Float64Array(1 << RACK_SIZE);

/** @internal `inBag` values leaves for as long as there is a bag. */
export function* playsFor(
  { graph, tileSet }: Dictionary,
  turn: Turn,
  { by = 'score', limit = Infinity }: PlayOptions,
  inBag: Leaves = leavesFor(tileSet),
): Sliced<Plays> {
  if (!PLAY_ORDERS.includes(by)) fail('unknownOrder', { id: excerpt(`${by}`), choices: PLAY_ORDERS.join(', ') });
  if (limit !== Infinity && !(Number.isInteger(limit) && limit >= 0))
    fail('badCount', { name: 'limit', value: excerpt(`${limit}`) });
  const { rack, scoring } = turn;
  const unseen = countUnseen(turn);
  // A tile set without counts has no bag to run out.
  const hasBag = scoring.counts.some((each) => each > 1);
  const leaves = unseen > RACK_SIZE || !hasBag ? inBag : endgameLeaves(unseenIn(turn), scoring);
  const leaveValues = by === 'equity' ? valuesOf(rack, leaves) : NO_VALUES;
  const { count, best } = yield* searchPlays(graph, turn, { limit, leaveValues });

  const letters = lettersOf(tileSet);
  const byHeld = new Array<Leave | undefined>(1 << rack.length);
  const plays = best.map((ranked) => {
    let leave = byHeld[ranked.held];
    if (!leave) {
      const tiles = tilesHeld(rack, ranked.held);
      leave = { text: writeRack(tiles, tileSet), value: leaves.worth(tiles) };
      byHeld[ranked.held] = leave;
    }
    return playOf(ranked, leave, turn.squares, letters);
  });
  const found: Plays = { count, plays, leaves: leaves.source };
  if (by === 'equity' && rack.length > 0 && (unseen >= 2 * RACK_SIZE || !hasBag)) {
    const equity = Math.max(...leaveValues.subarray(0, -1));
    found.exchange = { tiles: writeRack(tilesHeld(rack, ~leaveValues.indexOf(equity)), tileSet), equity };
  }
  return found;
}

interface Leave {
  text: string;
  value: number;
}

function playOf(ranked: RankedPlay, leave: Leave, squares: Squares, letters: string[]): Play {
  const { line, start, isDown, score } = ranked;
  const firstCell = isDown ? start * squares.columns + line : line * squares.columns + start;
  const tiles: Play['tiles'] = [];
  let word = '';
  const length = isDown ? squares.rows : squares.columns;
  for (let at = start, cell = firstCell; at < length; at++, cell += isDown ? squares.columns : 1) {
    const old = squares.tiles[cell];
    if (old === EMPTY && tiles.length === ranked.tiles.length) break;
    const letter = letters[old === EMPTY ? ranked.tiles[tiles.length] : old];
    word += letter;
    if (old === EMPTY) tiles.push({ cell, letter });
  }
  const equity = Math.round(10 * (score + leave.value)) / 10;
  return { square: nameOfSquare(firstCell, squares.columns, isDown), word, score, equity, leave: leave.text, tiles };
}
