// One turn to find the plays for: the board, the rack, how they score and which tiles are still to come.
import { fail } from '../../errors.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { type GameOptions, gameOfSize, type Scoring, scoringOf } from './games.ts';
import { parseRack, parseSquares, type Squares, splitPosition } from './position.ts';
import { BLANK, EMPTY } from './sizes.ts';

export interface Turn {
  readonly squares: Squares;
  readonly rack: readonly number[];
  readonly scoring: Scoring;
}

export interface TurnOptions extends GameOptions {
  /** Up to seven tiles, with `?` for a blank. It comes before a CGP line's own. */
  rack?: string;
}

export function parseTurn(position: string, options: TurnOptions, tileSet: TileSet): Turn {
  const text = splitPosition(position);
  const { game = gameOfSize(text.rows.length), layout, bingo = text.bingo, rack = text.rack ?? '' } = options;
  const scoring = scoringOf({ game, layout, bingo }, tileSet);
  const [height, width] = [scoring.layout.length, scoring.layout[0].length];
  const squares = parseSquares(text.rows, tileSet, width);
  if (squares.rows !== height || squares.columns !== width)
    fail('boardNotOfLayout', { rows: squares.rows, columns: squares.columns, height, width });
  return { squares, rack: parseRack(rack, tileSet), scoring };
}

/** The size of the bag and the other rack together. */
export function countUnseen({ squares, rack, scoring }: Turn): number {
  let count = scoring.counts.reduce((sum, each) => sum + each) - rack.length;
  for (const tile of squares.tiles) if (tile !== EMPTY) count--;
  return count;
}

/** The tiles in the bag and on the other rack, in tile order. */
export function unseenIn({ squares, rack, scoring }: Turn): number[] {
  const counts = [...scoring.counts];
  const blank = counts.length - 1;
  for (const seen of [squares.tiles, rack])
    for (const tile of seen) if (tile !== EMPTY) counts[tile >= BLANK ? blank : tile]--;
  const unseen: number[] = [];
  for (let tile = 0; tile <= blank; tile++)
    for (let left = counts[tile]; left > 0; left--) unseen.push(tile === blank ? BLANK : tile);
  return unseen;
}
