// Reads a board from an image. Each reading gets a worker of its own, and the image goes when the worker does.

import { expose } from 'comlink';
import { BLOCKED } from '../../../shared/board/board-text.ts';
import { boardOf } from '../../grids/glyph.ts';
import { type Layout, mapCells, scaled } from '../../grids/layout.ts';
import type { Recognition } from '../../messaging/images.ts';
import { transferErrorsAsProblems } from '../../messaging/transfer-errors.ts';
import { decodeImage } from './decode.ts';
import { type FoundBoard, findBoard, readLayout } from './find-board.ts';
import { loadFonts } from './fonts.ts';
import { hasInk } from './read-cell.ts';
import { type Alphabet, Templates } from './templates.ts';

const loadingFonts = loadFonts();

function recognitionOf({ grid, layout }: FoundBoard, image: ImageData): Recognition | null {
  if (!grid.flat().some(Boolean)) return null;
  // A hole with something drawn in it may be a letter that could not be read.
  const choices = mapCells(layout, (box, row, column) => {
    const glyph = grid[row][column];
    return glyph || !hasInk(image, box) ? glyph?.choices : [BLOCKED];
  });
  return {
    board: boardOf(grid),
    doubts: choices.flat().flatMap((each, cell) => (each ? { cell, choices: each } : [])),
    layout: scaled(layout, 1 / image.width, 1 / image.height),
  };
}

const api = {
  async recognise(file: Blob, alphabet: Alphabet, drawn?: Layout): Promise<Recognition | null> {
    const image = await decodeImage(file);
    const templates = new Templates(alphabet, await loadingFonts);
    const found = drawn
      ? readLayout(scaled(drawn, image.width, image.height), image, templates)
      : findBoard(image, templates);
    return found ? recognitionOf(found, image) : null;
  },
};

export type RecogniserApi = typeof api;

transferErrorsAsProblems();
expose(api);
