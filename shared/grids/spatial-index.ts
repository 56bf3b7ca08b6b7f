import type { Box } from './glyph.ts';

const BUCKET_SIDE = 64;

/** Finds the boxes near a point without looking at all of them. */
export class SpatialIndex<Item extends Box> {
  readonly #buckets = new Map<number, Item[]>();

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    const key = keyOf(Math.floor(item.x / BUCKET_SIDE), Math.floor(item.y / BUCKET_SIDE));
    const bucket = this.#buckets.get(key);
    if (bucket) bucket.push(item);
    else this.#buckets.set(key, [item]);
  }

  /** The items whose centres are within the two distances of the point. */
  around(x: number, y: number, reachX: number, reachY: number): Item[] {
    const found: Item[] = [];
    for (let row = Math.floor((y - reachY) / BUCKET_SIDE); row * BUCKET_SIDE <= y + reachY; row++) {
      for (let column = Math.floor((x - reachX) / BUCKET_SIDE); column * BUCKET_SIDE <= x + reachX; column++) {
        for (const item of this.#buckets.get(keyOf(column, row)) ?? []) {
          if (Math.abs(item.x - x) <= reachX && Math.abs(item.y - y) <= reachY) found.push(item);
        }
      }
    }
    return found;
  }
}

function keyOf(column: number, row: number): number {
  return row * 4096 + column;
}
