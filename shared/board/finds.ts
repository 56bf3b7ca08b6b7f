import { withRoom } from '../dawg/grow.ts';
import type { Board } from './board.ts';
import { KeySorter } from './key-sorter.ts';
import type { Rules } from './rules.ts';
import { SQUARES } from './squares.ts';
import { LETTERS, ORIGIN, PREVIOUS, SQUARE, TRAIL, WORD_RANK } from './trail.ts';

export interface FoundWord {
  word: string;
  /** Cells, each as `row * columns + column`. */
  path: number[];
  /** Only under rules with scoring. */
  score?: number;
}

/** The words that a search has found, each with the first path that spelt it. */
export class Finds {
  #words: FoundWord[] = [];
  #ranks = new Int32Array(0);
  /** One bit for each word of the dictionary, by rank. */
  #seen = new Int32Array(0);
  #wordCount = 0;
  readonly #sorter = new KeySorter();

  begin(wordCount: number): void {
    this.#seen = withRoom(this.#seen, (wordCount >> 5) + 1);
    this.#wordCount = wordCount;
  }

  /** Keeps the new words among the first `count` of the trail's word ends. */
  take(count: number, board: Board, scoreOf: Rules['score']): void {
    const words = this.#words;
    const seen = this.#seen;
    const { stops, wordEnds } = TRAIL;
    const keys = this.#sorter.keysFor(words.length + count);
    this.#ranks = withRoom(this.#ranks, words.length + count);
    for (let index = 0; index < count; index++) {
      const end = wordEnds[index];
      const rank = stops[end + WORD_RANK];
      if (seen[rank >> 5] & (1 << rank)) continue;
      seen[rank >> 5] |= 1 << rank;
      this.#ranks[words.length] = rank;
      keys[words.length] = rank - stops[end + LETTERS] * this.#wordCount;
      words.push(wordAt(end, board, scoreOf));
    }
  }

  /** Gives the words, with the most letters first and then in tile order, and forgets them. */
  end(): FoundWord[] {
    const words = this.#words;
    const order = this.#sorter.order(words.length);
    const sorted = new Array<FoundWord>(words.length);
    for (let index = 0; index < words.length; index++) {
      sorted[index] = words[order[index]];
      this.#seen[this.#ranks[index] >> 5] = 0;
    }
    this.#words = [];
    return sorted;
  }
}

function wordAt(end: number, { cells }: Board, scoreOf: Rules['score']): FoundWord {
  const { stops } = TRAIL;
  const { cellAt } = SQUARES;
  let length = 0;
  for (let stop = end; stop !== ORIGIN; stop = stops[stop + PREVIOUS]) length++;
  const path = new Array<number>(length);
  let word = '';
  let points = 0;
  for (let stop = end; stop !== ORIGIN; stop = stops[stop + PREVIOUS]) {
    const cell = cellAt[stops[stop + SQUARE]];
    path[--length] = cell;
    word = cells[cell].text + word;
    points += cells[cell].points;
  }
  return scoreOf ? { word, path, score: scoreOf(stops[end + LETTERS], points) } : { word, path };
}
