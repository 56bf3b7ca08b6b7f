import { withRoom } from '../../collections.ts';

const DIGIT_BITS = 6;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const BUCKETS = new Int32Array(1 << DIGIT_BITS);

/** An order of the indexes from 0, sorted by one key after another. Comparing would mispredict at every other step. */
export class RadixOrder {
  indexes = new Int32Array(0);
  #spare = new Int32Array(0);
  #count = 0;

  reset(count: number): void {
    this.#count = count;
    this.#spare = withRoom(this.#spare, count);
    this.indexes = withRoom(this.indexes, count);
    const { indexes } = this;
    for (let index = 0; index < count; index++) indexes[index] = index;
  }

  /** Keys are by index, and from 0 to `highest`. Equal ones keep their order, so the main key has to come last. */
  sortBy(keys: Int32Array, highest: number, direction: 'up' | 'down'): void {
    const flip = direction === 'up' ? 0 : DIGIT_MASK;
    for (let shift = 0; highest >> shift > 0; shift += DIGIT_BITS) this.#sortByDigit(keys, shift, flip);
  }

  #sortByDigit(keys: Int32Array, shift: number, flip: number): void {
    const buckets = BUCKETS;
    const count = this.#count;
    const from = this.indexes;
    const to = this.#spare;
    buckets.fill(0);
    for (let index = 0; index < count; index++) buckets[((keys[index] >> shift) & DIGIT_MASK) ^ flip]++;
    for (let digit = 0, total = 0; digit <= DIGIT_MASK; digit++) {
      total += buckets[digit];
      buckets[digit] = total;
    }
    for (let place = count - 1; place >= 0; place--) {
      const index = from[place];
      to[--buckets[((keys[index] >> shift) & DIGIT_MASK) ^ flip]] = index;
    }
    this.indexes = to;
    this.#spare = from;
  }
}
