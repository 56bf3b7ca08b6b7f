// For the kinds in which an answer is a word with one path, and no score.
import { countLetters, type TileSet } from '../tiles/tile-set.ts';
import type { Answer, Tracer } from './kind.ts';

/** A word with letters that the tile set lacks sorts after the others. */
export function plainAnswerOf({ word, path }: { word: string; path: number[] }, tileSet: TileSet): Answer {
  const tiles = tileSet.split(word);
  const letters = countLetters(word);
  return {
    id: word,
    text: word,
    cells: path,
    starts: [path[0]],
    letters,
    tiles: tiles ? String.fromCharCode(...tiles) : `\uffff${word}`,
  };
}

export const byOwnCells: Tracer = (answer, { cell, mode }) =>
  (mode === 'starts' ? answer.cells[0] === cell : answer.cells.includes(cell)) ? answer : undefined;
