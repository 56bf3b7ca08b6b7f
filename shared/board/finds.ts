import { withRoom } from '../dawg/grow.ts';
import type { Board } from './board.ts';
import type { Rules } from './rules.ts';

export interface FoundWord {
  word: string;
  /** Cells, each as `row * columns + column`. */
  path: number[];
  /** Only under rules with scoring. */
  score?: number;
}

const RANK = 0;
const LETTERS = 1;
const PATH_LENGTH = 2;
const PATH = 3;

/** The words that a search has found, kept as numbers until it ends. Each is a record of the fields above. */
export class Finds {
  /** One bit for each word of the dictionary, by rank. */
  #seen = new Int32Array(0);
  #records = new Int32Array(1 << 12);
  #used = 0;
  #order = new Int32Array(1 << 8);
  #spare = new Int32Array(1 << 8);
  #count = 0;
  #rankBits = 0;
  readonly #buckets = new Int32Array(1 << 10);

  /** Forgets the last search's words. */
  reset(wordCount: number): void {
    for (let index = 0; index < this.#count; index++) this.#seen[this.#records[this.#order[index] + RANK] >> 5] = 0;
    this.#seen = withRoom(this.#seen, (wordCount >> 5) + 1);
    this.#rankBits = 32 - Math.clz32(wordCount);
    this.#used = 0;
    this.#count = 0;
  }

  /** Keeps the word, unless an earlier path has spelt it. */
  add(rank: number, letters: number, path: Int32Array, pathLength: number): void {
    if (this.#seen[rank >> 5] & (1 << rank)) return;
    this.#seen[rank >> 5] |= 1 << rank;
    const record = this.#used;
    this.#used += PATH + pathLength;
    if (this.#used > this.#records.length) this.#records = withRoom(this.#records, this.#used);
    if (this.#count === this.#order.length) this.#order = withRoom(this.#order, this.#count + 1);
    const records = this.#records;
    records[record + RANK] = rank;
    records[record + LETTERS] = letters;
    records[record + PATH_LENGTH] = pathLength;
    for (let index = 0; index < pathLength; index++) records[record + PATH + index] = path[index];
    this.#order[this.#count++] = record;
  }

  /** Most letters first, then in tile order. `cellAt` turns the search's squares back into cells. */
  toWords({ cells }: Board, cellAt: Int16Array, scoreOf: Rules['score']): FoundWord[] {
    this.#sort();
    const records = this.#records;
    const words = new Array<FoundWord>(this.#count);
    for (let index = 0; index < words.length; index++) {
      const record = this.#order[index];
      const path = new Array<number>(records[record + PATH_LENGTH]);
      let word = '';
      let points = 0;
      for (let step = 0; step < path.length; step++) {
        const cell = cellAt[records[record + PATH + step]];
        path[step] = cell;
        word += cells[cell].text;
        points += cells[cell].points;
      }
      words[index] = scoreOf ? { word, path, score: scoreOf(records[record + LETTERS], points) } : { word, path };
    }
    return words;
  }

  /** A radix sort, least significant digit first. Comparing would mispredict a branch at every other step. */
  #sort(): void {
    this.#spare = withRoom(this.#spare, this.#count);
    for (let shift = 0; shift < this.#rankBits; shift += 6) this.#sortBy(RANK, shift, 63, 0);
    let mostLetters = 1;
    for (let index = 0; index < this.#count; index++) mostLetters |= this.#records[this.#order[index] + LETTERS];
    const mask = -1 >>> Math.clz32(mostLetters);
    this.#sortBy(LETTERS, 0, mask, mask);
  }

  /** A stable counting sort by one digit of a field. Flipping the digit's bits sorts downwards. */
  #sortBy(field: number, shift: number, mask: number, flip: number): void {
    const records = this.#records;
    const buckets = this.#buckets;
    const from = this.#order;
    const to = this.#spare;
    const count = this.#count;
    for (let digit = 0; digit <= mask; digit++) buckets[digit] = 0;
    for (let index = 0; index < count; index++) buckets[((records[from[index] + field] >> shift) & mask) ^ flip]++;
    for (let digit = 1; digit <= mask; digit++) buckets[digit] += buckets[digit - 1];
    for (let index = count - 1; index >= 0; index--) {
      to[--buckets[((records[from[index] + field] >> shift) & mask) ^ flip]] = from[index];
    }
    this.#order = to;
    this.#spare = from;
  }
}
