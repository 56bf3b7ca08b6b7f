// A text that is a whole position, whichever it is of a record, a CGP line and rows.
import { fail } from '../../errors.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { isRecord, parseGcg } from './gcg.ts';
import type { Stated } from './names.ts';
import { splitPosition } from './position.ts';
import { replay, standingAt, turnOf } from './record.ts';
import { standingOf } from './standing.ts';
import { parseTurn, type StatedTurn, type TurnOptions } from './turn.ts';

/** It needs no tile set, and so can choose one. */
export function statedIn(text: string): Stated {
  return (isRecord(text) ? parseGcg(text) : splitPosition(text)).stated;
}

/** `turn` counts from 1, and one past a record's last is the position after it. */
export function turnIn(text: string, options: TurnOptions & { turn?: number }, tileSet: TileSet): StatedTurn {
  if (!isRecord(text)) {
    // A text that is no position at all is told so first.
    const [only, turn] = [parseTurn(text, options, tileSet), options.turn ?? 1];
    return turn === 1 ? only : fail('noSuchTurn', { turn, turns: 1 });
  }
  const turns = replay(text, tileSet, options);
  const turn = turnOf(turns, options.turn);
  const standing = standingOf(options, standingAt(turns, turns.indexOf(turn), tileSet), options.rack !== undefined);
  return parseTurn(turn.board, { ...turn.rules, ...standing, rack: options.rack ?? turn.rack }, tileSet);
}
