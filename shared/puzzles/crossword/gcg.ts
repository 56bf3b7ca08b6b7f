// Replays a GCG file, the usual record of a game, into the position before each turn.
import { excerpt, fail } from '../../errors.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { LAYOUTS } from './games.ts';
import { writeSquares } from './position.ts';
import { EMPTY, LETTER } from './sizes.ts';
import { piecesOf, tileOf } from './tile-text.ts';

export const MAX_RECORD_BYTES = 1 << 20;
/** The rest of a turn's line can only be a remark. */
const MAX_EVENT_LENGTH = 300;

export interface RecordedTurn {
  /** The board before the turn, one row on each line. */
  board: string;
  /** As far as the record has it. */
  rack: string;
  /** Unset for a pass, an exchange and a turn that is still to be played. */
  play?: { square: string; word: string; score: number };
}

export function isRecord(text: string): boolean {
  return /^[^\S\r\n\u2028\u2029]*(#player\d|>.+:)/im.test(text);
}

/** The turns in order. If the record gives the rack of the player to move, that turn is the last. */
export function readRecord(text: string, tileSet: TileSet): RecordedTurn[] {
  if (text.length > MAX_RECORD_BYTES) fail('boardTooLong', { limit: MAX_RECORD_BYTES });
  const isSuper = /^#(board-layout\s+Super|game-type\s+\S*super)/im.test(text);
  const side = LAYOUTS[isSuper ? 'super-scrabble' : 'scrabble'].length;
  const tiles = Array<number>(side * side).fill(EMPTY);
  const board = () => writeSquares({ rows: side, columns: side, tiles }, tileSet);
  const turns: RecordedTurn[] = [];
  const nicks: string[] = [];
  let racks: string[] = [];
  let [toMove, isInNote] = [0, false];
  let lastLaid: number[] = [];

  for (const [index, line] of text
    .split(/\r\n?|\n/)
    .map((each) => each.trim())
    .entries()) {
    const refuse = () => fail('badRecord', { line: index + 1, text: excerpt(line) });
    const header = /^#(\S+)\s*(\S*)/.exec(line);
    if (header) {
      const [, name, number] = /^(\D*)(\d*)/.exec(header[1].toLowerCase()) ?? [];
      isInNote = name === 'note';
      if (name === 'player') nicks[Number(number) - 1] = header[2];
      if (name === 'rack') racks[Number(number) - 1] = header[2];
      continue;
    }
    const event = /^>\s*(.+?):\s+(.+?)\s+([+-]+\d+)\s+-?\d+(?:\s+\D.*)?$/.exec(
      line.replace(/\s+/g, ' ').slice(0, MAX_EVENT_LENGTH),
    );
    if (!event && line.startsWith('>') && !isInNote) refuse();
    if (!event) continue;
    isInNote = false;
    racks = [];
    const fields = event[2].split(/\s+/);
    const word = fields.pop() ?? '';
    if (word === '--') for (const cell of lastLaid) tiles[cell] = EMPTY;
    if (word === '--' || (/^\(.*\)$/.test(word) && !/\d/.test(fields.at(-1) ?? ''))) continue;

    if (!nicks.includes(event[1])) nicks.push(event[1]);
    toMove = (nicks.indexOf(event[1]) + 1) % Math.max(2, nicks.length);
    const square = word.startsWith('-') ? undefined : (fields.pop() ?? refuse()).toUpperCase();
    const play = square ? { square, word, score: Number(event[3].replace('+', '')) } : undefined;
    if (fields.length > 1) refuse();
    if (turns.push({ board: board(), rack: fields[0] ?? '', play }) > MAX_TURNS) refuse();
    lastLaid = square ? (lay(tiles, side, square, word, tileSet) ?? refuse()) : [];
  }
  if (racks[toMove] || turns.length === 0) turns.push({ board: board(), rack: racks[toMove] ?? '' });
  return turns;
}

/** Far more than any game has, and few enough to hold a board for each. */
const MAX_TURNS = 1000;

/** Returns the cells that were filled, or undefined if the play doesn't fit the board. */
function lay(tiles: number[], side: number, square: string, word: string, tileSet: TileSet): number[] | undefined {
  if (!/^(\d+[A-Z]|[A-Z]\d+)$/.test(square)) return undefined;
  const [row, column] = [Number(square.replace(/\D/, '')) - 1, square.replace(/\d+/, '').charCodeAt(0) - 65];
  const isDown = /^\D/.test(square);
  const pieces = piecesOf(word.replace(/[()]/g, ''), tileSet, true);
  if (row < 0 || Math.max(row, column, (isDown ? row : column) + pieces.length - 1) >= side) return undefined;
  const laid: number[] = [];
  for (const [index, piece] of pieces.entries()) {
    const cell = row * side + column + index * (isDown ? side : 1);
    const tile = tileOf(piece, tileSet);
    if (tile === undefined || (tile === EMPTY && tiles[cell] === EMPTY)) return undefined;
    if (tiles[cell] === EMPTY) tiles[cell] = tile;
    else if (tile === EMPTY || (tile & LETTER) === (tiles[cell] & LETTER)) continue;
    else return undefined;
    laid.push(cell);
  }
  return laid;
}

/** Counted from 1. By default it is the last for which the record has a rack. */
export function turnOf(turns: readonly RecordedTurn[], number?: number): RecordedTurn {
  if (number === undefined) return turns.findLast(({ rack }) => rack) ?? turns[turns.length - 1];
  return turns[number - 1] ?? fail('noSuchTurn', { turn: number, turns: turns.length });
}
