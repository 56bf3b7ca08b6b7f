// Tries each place where a board may be by reading its cells, and keeps the best.

import { MAX_SIDE } from '../board/board.ts';
import { type BoardBox, boardBoxThrough, cellBox, mapCells } from '../grids/board-box.ts';
import { type Box, contains, type Grid, glyphsIn, median, ratio, transpose } from '../grids/glyph.ts';
import { isLookAlike } from '../grids/look-alikes.ts';
import { chooseLetters, type ReadGlyph } from './choose-letters.ts';
import { matchesAround } from './fit-edges.ts';
import { likelyBoardBoxes } from './outlines.ts';
import { type CellMatch, matchCell } from './read-cell.ts';
import type { Pixels } from './regions.ts';
import type { Templates } from './templates.ts';

export interface FoundBoard {
  boardBox: BoardBox;
  grid: Grid<ReadGlyph>;
}

/** Room for the largest board twice over. A page full of lattices is given up after this many cells. */
const MAX_CELLS_READ = 2400;
const MIN_SIDE = 3;
const MIN_FILL = 0.45;
/** Of the cells with ink. A wrong board is worse than none. */
const MIN_LETTER_SHARE = 0.75;
/** With more cells of two letters than this, it is a table of short words. */
const MAX_PAIR_SHARE = 0.3;

export function findBoard(image: Pixels, templates: Templates): FoundBoard | undefined {
  const read: FoundBoard[] = [];
  let cellsRead = 0;
  function match(cell: Box): CellMatch | undefined {
    cellsRead++;
    return matchCell(image, cell, templates);
  }
  function readAround(guess: BoardBox): FoundBoard | undefined {
    const matches = matchesAround(guess, image, match);
    const grid = matches && chooseLetters(matches, templates.forms);
    const boardBox = grid && boardBoxThrough(onlyLetters(grid));
    return boardBox && { boardBox, grid };
  }
  for (const guess of likelyBoardBoxes(image)) {
    if (cellsRead > MAX_CELLS_READ) break;
    const board = read.some((each) => covers(each, guess)) ? undefined : readAround(guess);
    // A guess from a few outlines can drift off the cells towards the far side of the board.
    if (board) read.push(isOnCellsOf(guess, board.boardBox, 0.08) ? board : (readAround(board.boardBox) ?? board));
  }
  const prominenceOf = ({ grid }: FoundBoard) =>
    lettersIn(grid).length * median(lettersIn(grid).map(({ size }) => size));
  return read.filter(isBoard).sort((a, b) => prominenceOf(b) - prominenceOf(a))[0];
}

/** Reads the cells of a box that the user has drawn. A hand is never exact, so it is fitted to the letters found. */
export function readBoardBox(drawn: BoardBox, image: Pixels, templates: Templates): FoundBoard {
  const read = (boardBox: BoardBox): FoundBoard => {
    const matches = mapCells(boardBox, (cell) => matchCell(image, cell, templates));
    return { boardBox, grid: chooseLetters(matches, templates.forms) };
  };
  const first = read(drawn);
  const fitted = boardBoxThrough(onlyLetters(first.grid));
  const second = fitted && read(fitted);
  return second && lettersIn(second.grid).length >= lettersIn(first.grid).length ? second : first;
}

function onlyLetters(grid: Grid<ReadGlyph>): Grid<ReadGlyph> {
  return grid.map((row) => row.map((glyph) => (glyph?.isLetter ? glyph : undefined)));
}

const lettersIn = (grid: Grid<ReadGlyph>) => glyphsIn(onlyLetters(grid));

function isBoard({ grid, boardBox: { rows, columns } }: FoundBoard): boolean {
  const letters = lettersIn(grid).length;
  const needed = Math.max(MIN_SIDE ** 2 - 2, rows * columns * MIN_FILL, glyphsIn(grid).length * MIN_LETTER_SHARE);
  const hasSize = Math.min(rows, columns) >= MIN_SIDE && Math.max(rows, columns) <= MAX_SIDE;
  const hasGap = [grid, transpose(grid)].some((lines) => lines.some((line) => !line.some(Boolean)));
  const pairs = glyphsIn(grid).filter(({ text }) => text.length > 1).length;
  return hasSize && !hasGap && letters >= needed && pairs <= letters * MAX_PAIR_SHARE && !isLookAlike(grid);
}

/** Point values make a lattice of the board's pitch too, but off its centres, and mustn't stand for the board. */
function covers(board: FoundBoard, guess: BoardBox): boolean {
  const { boardBox } = board;
  const [cell, first] = [cellBox(boardBox, 0, 0), cellBox(guess, 0, 0)];
  const hasSamePitch = ratio(cell.width, first.width) < 1.15 && ratio(cell.height, first.height) < 1.15;
  const isWithin = contains(boardBox, first) && contains(boardBox, cellBox(guess, guess.rows - 1, guess.columns - 1));
  return hasSamePitch && isWithin && (isOnCellsOf(boardBox, guess, 0.15) || isBoard(board));
}

/** Whether the corner cells of the other box lie on this one's lattice, to within a share of a cell. */
function isOnCellsOf(boardBox: BoardBox, other: BoardBox, slack: number): boolean {
  const origin = cellBox(boardBox, 0, 0);
  return [cellBox(other, 0, 0), cellBox(other, other.rows - 1, other.columns - 1)]
    .flatMap(({ x, y }) => [(x - origin.x) / origin.width, (y - origin.y) / origin.height])
    .every((steps) => Math.abs(steps - Math.round(steps)) < slack);
}
