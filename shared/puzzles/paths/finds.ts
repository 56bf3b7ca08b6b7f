import type { Board } from '../../board/board.ts';
import { withRoom } from '../../collections.ts';
import { RadixOrder } from './radix-order.ts';
import type { Rules } from './rules.ts';
import { CELL_COUNT_MASK, LETTERS_SHIFT, VISITS, WORD_ENDS } from './visits.ts';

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
  #letters = new Int32Array(0);
  /** One bit for each word of the dictionary, by rank. */
  #seen = new Int32Array(0);
  #wordCount = 0;
  #mostLetters = 0;
  readonly #order = new RadixOrder();

  begin(wordCount: number): void {
    this.#seen = withRoom(this.#seen, (wordCount >> 5) + 1);
    this.#wordCount = wordCount;
    this.#mostLetters = 0;
  }

  /** Keeps the new words among the first `count` of `WORD_ENDS`. */
  take(count: number, board: Board, scoreOf: Rules['score']): void {
    const { rankOf, sizeOf } = VISITS;
    const wordEnds = WORD_ENDS;
    const newCount = keepUnseen(count, this.#seen);
    const words = this.#words;
    this.#ranks = withRoom(this.#ranks, words.length + newCount);
    this.#letters = withRoom(this.#letters, words.length + newCount);
    for (let index = 0; index < newCount; index++) {
      const end = wordEnds[index];
      const letters = sizeOf[end] >> LETTERS_SHIFT;
      this.#ranks[words.length] = rankOf[end];
      this.#letters[words.length] = letters;
      this.#mostLetters = Math.max(this.#mostLetters, letters);
      words.push(wordAt(end, board, scoreOf));
    }
  }

  /** Gives the words, with the most letters first and then in tile order, and forgets them. */
  end(): FoundWord[] {
    const words = this.#words;
    this.#order.reset(words.length);
    this.#order.sortBy(this.#ranks, this.#wordCount, 'up');
    this.#order.sortBy(this.#letters, this.#mostLetters, 'down');
    const order = this.#order.indexes;
    const sorted = new Array<FoundWord>(words.length);
    for (let index = 0; index < words.length; index++) {
      sorted[index] = words[order[index]];
      this.#seen[this.#ranks[index] >> 5] = 0;
    }
    this.#words = [];
    return sorted;
  }
}

/** Moves the ends of unseen words to the front, marks those words as seen, and returns how many there are. */
function keepUnseen(count: number, seen: Int32Array): number {
  const { rankOf } = VISITS;
  const wordEnds = WORD_ENDS;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const end = wordEnds[index];
    const rank = rankOf[end];
    const others = seen[rank >> 5];
    seen[rank >> 5] = others | (1 << rank);
    wordEnds[kept] = end;
    kept += ~(others >> rank) & 1;
  }
  return kept;
}

function wordAt(end: number, { cells }: Board, scoreOf: Rules['score']): FoundWord {
  const { cellOf, previousOf, sizeOf } = VISITS;
  const path = new Array<number>(sizeOf[end] & CELL_COUNT_MASK);
  let word = '';
  let points = 0;
  for (let step = path.length - 1, visit = end; step >= 0; step--, visit = previousOf[visit]) {
    const cell = cellOf[visit];
    path[step] = cell;
    word = cells[cell].text + word;
    points += cells[cell].points;
  }
  return scoreOf ? { word, path, score: scoreOf(sizeOf[end] >> LETTERS_SHIFT, points) } : { word, path };
}
