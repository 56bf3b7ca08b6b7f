// Crossword games, as in Scrabble: tiles from a rack are laid to make words with those on the board.
import * as v from 'valibot';
import { MAX_BOARD_CHARACTERS } from '../../board/board.ts';
import { joinBoard, splitBoard } from '../../board/board-text.ts';
import type { CellChange } from '../../board/editing.ts';
import { DawgleError } from '../../errors.ts';
import { count, lenient } from '../../schemas.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import type { Kind, SketchOf } from '../kind.ts';
import { byOwnCells } from '../plain-answers.ts';
import { bonusOf, type CrosswordPuzzle, GAME_IDS, type GameId, gameOfSize, LAYOUTS, premiumOf } from './games.ts';
import { isRecord, readRecord, turnOf } from './gcg.ts';
import { isCgp, MAX_POSITION_CHARACTERS, splitPosition, writeSquares } from './position.ts';
import { BLANK, EMPTY } from './sizes.ts';
import { letterOf, writeRack } from './tile-text.ts';
import { parseTurn } from './turn.ts';

const text = v.pipe(v.string(), v.maxLength(MAX_BOARD_CHARACTERS));
const ChoicesSchema = v.object({ game: lenient(v.picklist(GAME_IDS)) });

export const CrosswordSketchSchema = v.object({
  kind: v.literal('crossword'),
  board: text,
  rack: lenient(text),
  layout: lenient(text),
  bingo: lenient(count),
  ...ChoicesSchema.entries,
});

const layoutOf = (game: GameId) => LAYOUTS[game].join('\n');
const emptyBoardOf = (game: GameId) => layoutOf(game).replace(/\w/g, '.');

export const CROSSWORD: Kind<CrosswordPuzzle> = {
  complete({ kind, board, rack = '', game = gameOfSize(board.split('\n').length), layout = layoutOf(game), bingo }) {
    return { kind, board: board || emptyBoardOf(game), rack, game, layout, ...(bingo !== undefined && { bingo }) };
  },

  fit: (sketch) => ({ puzzle: CROSSWORD.complete(sketch) }),

  implied(change, { board }) {
    if (!change.game) return change;
    const isEmpty = !/[^.\s]/.test(board);
    return {
      layout: layoutOf(change.game),
      bingo: undefined,
      ...(isEmpty && { board: emptyBoardOf(change.game) }),
      ...change,
    };
  },

  notation: {
    fits: (written) => isRecord(written) || isCgp(written),
    // One with a fault is kept as it is, for `check` to name the fault.
    read: (written, tileSet) =>
      unlessInvalid(() => sketchOf(written, tileSet)) ?? { kind: 'crossword', board: written },
  },

  changeOfCells: ({ board, layout }, cells) => ({
    board: withSquares(board, cells, ({ letters }) => letters),
    layout: withSquares(layout, cells, ({ bonus }) => (bonus === undefined ? undefined : premiumOf(bonus))),
  }),

  changeOfAnswer: ({ board }, { laid = [], leave }) => ({
    board: withSquares(board, laid, ({ letter }) => letter),
    rack: leave,
  }),

  choicesIn(record) {
    const { game } = v.parse(ChoicesSchema, record);
    return game ? { game } : {};
  },
  keyOf: ({ board, rack }) => `${board.slice(0, MAX_BOARD_CHARACTERS)} ${[...rack.toUpperCase()].sort().join('')}`,

  check(puzzle, tileSet) {
    if (isRecord(puzzle.board)) sketchOf(puzzle.board, tileSet);
    parseTurn(puzzle.board, puzzle, tileSet);
  },
  repairsFor: () => [],

  gridOf: (puzzle, tileSet) =>
    unlessInvalid(() => {
      const { squares, scoring } = parseTurn(puzzle.board, { ...puzzle, rack: '' }, tileSet);
      return scoring.layout.map((premiums, row) =>
        [...premiums].map((premium, column) => {
          const [tile, bonus] = [squares.tiles[row * squares.columns + column], bonusOf(premium)];
          const shown =
            tile === EMPTY
              ? { text: '.' }
              : { text: letterOf(tile, tileSet), value: tile < BLANK ? scoring.values[tile] : 0 };
          return bonus ? { ...shown, bonuses: [bonus] } : shown;
        }),
      );
    }),

  solve: async (...args) => (await import('./answers.ts')).findAnswers(...args),
  ordersFor: () => ['equity', 'score', 'length', 'alphabet'],
  tracerFor: () => byOwnCells,
};

function sketchOf(written: string, tileSet: TileSet): SketchOf<CrosswordPuzzle> {
  const recorded = isRecord(written) ? turnOf(readRecord(written, tileSet)) : undefined;
  const position = recorded?.board ?? written;
  const { squares, rack } = parseTurn(position, { rack: recorded?.rack }, tileSet);
  const { bingo } = splitPosition(position);
  return { kind: 'crossword', board: writeSquares(squares, tileSet), rack: writeRack(rack, tileSet), bingo };
}

function withSquares<Change extends Pick<CellChange, 'cell'>>(
  board: string,
  changes: readonly Change[],
  textOf: (change: Change) => string | undefined,
): string {
  const lines = board.length <= MAX_POSITION_CHARACTERS ? splitPosition(board).rows : [];
  if (lines.length === 0) return board;
  const rows = lines.map((line) =>
    /\[/.test(line) && !/\s/.test(line) ? (line.match(/\[.*?\]|./gu) ?? []) : splitBoard(line)[0],
  );
  for (const change of changes) {
    const [row, column] = [rows[Math.floor(change.cell / rows[0].length)], change.cell % rows[0].length];
    if (row) row[column] = textOf(change) ?? row[column];
  }
  return rows.flat().every(({ length }) => length === 1) ? rows.map((row) => row.join('')).join('\n') : joinBoard(rows);
}

function unlessInvalid<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DawgleError) return undefined;
    throw error;
  }
}
