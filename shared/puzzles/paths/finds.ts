import type { Board } from '../../board/board.ts';
import { withRoom } from '../../collections.ts';
import { RadixOrder } from './radix-order.ts';
import type { Rules } from './rules.ts';
import { CELL_COUNT_MASK, LETTERS_SHIFT, ROOT, VISITS, WORD_ENDS } from './visits.ts';

export interface FoundWord {
  word: string;
  /** Cells, each as `row * columns + column`. */
  path: number[];
  /** Only under rules with scoring. */
  score?: number;
  /** Only with swaps or special tiles: what each cell of the path stands for. */
  spelling?: string[];
  /** Only when swaps are allowed: the cells to change, and to what. */
  swaps?: { cell: number; letter: string }[];
}

export interface SearchTerms {
  minLength: number;
  /** Infinity for no limit. */
  maxSteps: number;
  score?: Rules['score'];
  /** Lists each word with its best-scoring path, and not its first. */
  seeksBest?: boolean;
}

export interface SearchOutcome {
  words: FoundWord[];
  steps: number;
  complete: boolean;
}

/** The words that a search has found, each with the first path that spelt it, or the first of its best. */
export class Finds {
  #words: FoundWord[] = [];
  #ranks = new Int32Array(0);
  #letters = new Int32Array(0);
  /** One bit for each word of the dictionary, by rank. */
  #seen = new Int32Array(0);
  #wordCount = 0;
  #mostLetters = 0;
  readonly #order = new RadixOrder();
  /** By rank, a word's index. It is kept only where a later path may replace the first. */
  #indexes?: Map<number, number>;

  begin(wordCount: number, seeksBest: boolean): void {
    this.#indexes = seeksBest ? new Map() : undefined;
    this.#seen = withRoom(this.#seen, (wordCount >> 5) + 1);
    this.#wordCount = wordCount;
    this.#mostLetters = 0;
  }

  /** Keeps the new words among the first `count` of `WORD_ENDS`. */
  take(count: number, board: Board, scoreOf: Rules['score']): void {
    const { rankOf, sizeOf } = VISITS;
    const wordEnds = WORD_ENDS;
    const newCount =
      this.#indexes && scoreOf ? this.#keepBest(count, board, scoreOf, this.#indexes) : keepUnseen(count, this.#seen);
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

  /** Like `keepUnseen`, but each new word keeps its best end, and an earlier word is replaced by a better one. */
  #keepBest(count: number, board: Board, scoreOf: Required<Rules>['score'], indexes: Map<number, number>): number {
    const words = this.#words;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const end = WORD_ENDS[at];
      const index = indexes.get(VISITS.rankOf[end]);
      if (index === undefined) {
        indexes.set(VISITS.rankOf[end], words.length + kept);
        WORD_ENDS[kept++] = end;
      } else if (index >= words.length) {
        const best = WORD_ENDS[index - words.length];
        if (scoreAt(end, board, scoreOf) > scoreAt(best, board, scoreOf)) WORD_ENDS[index - words.length] = end;
      } else if (scoreAt(end, board, scoreOf) > (words[index].score ?? 0)) words[index] = wordAt(end, board, scoreOf);
    }
    return kept;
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
  let factor = 1;
  for (let step = path.length - 1, visit = end; step >= 0; step--, visit = previousOf[visit]) {
    const cell = cellOf[visit];
    path[step] = cell;
    word = cells[cell].text + word;
    points += cells[cell].points;
    factor *= cells[cell].wordFactor;
  }
  return scoreOf
    ? { word, path, score: scoreOf(sizeOf[end] >> LETTERS_SHIFT, points * factor, path.length) }
    : { word, path };
}

/** The score that `wordAt` would give, without the cost of a string and a path. */
function scoreAt(end: number, { cells }: Board, scoreOf: Required<Rules>['score']): number {
  const { cellOf, previousOf, sizeOf } = VISITS;
  let points = 0;
  let factor = 1;
  for (let visit = end; visit !== ROOT; visit = previousOf[visit]) {
    points += cells[cellOf[visit]].points;
    factor *= cells[cellOf[visit]].wordFactor;
  }
  return scoreOf(sizeOf[end] >> LETTERS_SHIFT, points * factor, sizeOf[end] & CELL_COUNT_MASK);
}
