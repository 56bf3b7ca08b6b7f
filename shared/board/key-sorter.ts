import { withRoom } from '../dawg/grow.ts';

const BUCKETS_PER_KEY = 2;

/**
 * Sorts distinct whole numbers, and reuses its arrays. The keys are dealt into buckets by size, which leaves little for
 * an insertion sort to do. Comparing alone would mispredict a branch at every other step.
 */
export class KeySorter {
  #keys = new Float64Array(0);
  #order = new Int32Array(0);
  #buckets = new Int32Array(0);

  /** The array to write the keys into. */
  keysFor(count: number): Float64Array {
    this.#keys = withRoom(this.#keys, count);
    this.#order = withRoom(this.#order, count);
    this.#buckets = withRoom(this.#buckets, count * BUCKETS_PER_KEY + 1);
    return this.#keys;
  }

  /** The indexes of the keys, from the lowest key up. */
  order(count: number): Int32Array {
    this.#deal(count);
    const keys = this.#keys;
    const order = this.#order;
    for (let next = 1; next < count; next++) {
      const index = order[next];
      let place = next;
      for (; place > 0 && keys[order[place - 1]] > keys[index]; place--) order[place] = order[place - 1];
      order[place] = index;
    }
    return order;
  }

  #deal(count: number): void {
    const keys = this.#keys;
    const order = this.#order;
    const buckets = this.#buckets;
    let lowest = Infinity;
    let highest = -Infinity;
    for (let index = 0; index < count; index++) {
      if (keys[index] < lowest) lowest = keys[index];
      if (keys[index] > highest) highest = keys[index];
    }
    const last = count * BUCKETS_PER_KEY;
    const scale = last / (highest - lowest + 1);
    buckets.fill(0, 0, last + 1);
    for (let index = 0; index < count; index++) buckets[((keys[index] - lowest) * scale) | 0]++;
    for (let bucket = 1, total = buckets[0]; bucket <= last; bucket++) {
      total += buckets[bucket];
      buckets[bucket] = total;
    }
    for (let index = 0; index < count; index++) order[--buckets[((keys[index] - lowest) * scale) | 0]] = index;
  }
}
