// Reads a board from pixels. Outlines that stand in a lattice say where a board may be (outlines.ts). In each cell of
// such a place the ink is parted from the tile (ink.ts), turned into features (features.ts) and compared with the
// dictionary's letters as several fonts draw them (templates.ts). The place that reads best is the board.
import { BLOCKED } from '../board/board-text.ts';
import { type BoardBox, mapCells, scaled } from '../grids/board-box.ts';
import { boardOf } from '../grids/glyph.ts';
import { findBoard, readBoardBox } from './find-board.ts';
import { hasInk } from './read-cell.ts';
import type { Pixels } from './regions.ts';
import type { Templates } from './templates.ts';

/** A cell that may have been misread. */
export interface Doubt {
  cell: number;
  /** The likeliest letters, starting with the one that was taken. */
  choices: string[];
}

export interface Recognition {
  board: string;
  doubts: Doubt[];
  /** In fractions of the image's width and height. */
  boardBox: BoardBox;
}

/** Null if there is no board. `drawn` is the user's own box, in fractions of the image; without it, one is sought. */
export function recognise(image: Pixels, templates: Templates, drawn?: BoardBox): Recognition | null {
  const found = drawn
    ? readBoardBox(scaled(drawn, image.width, image.height), image, templates)
    : findBoard(image, templates);
  if (!found?.grid.flat().some(Boolean)) return null;
  const { grid, boardBox } = found;
  // A hole with something drawn in it may be a letter that could not be read.
  const choices = mapCells(boardBox, (box, row, column) => {
    const glyph = grid[row][column];
    return glyph || !hasInk(image, box) ? glyph?.choices : [BLOCKED];
  });
  return {
    board: boardOf(grid),
    doubts: choices.flat().flatMap((each, cell) => (each ? { cell, choices: each } : [])),
    boardBox: scaled(boardBox, 1 / image.width, 1 / image.height),
  };
}
