import { withRoom } from '../collections.ts';
import { type Graph, NONE } from './graph.ts';

/** The finished nodes of a graph being built. Adding a node that is already here gives the existing one. */
export class NodeRegister {
  #firstEdge = new Int32Array(1 << 6);
  #endsWord = new Uint8Array(1 << 6);
  #tiles = new Uint8Array(1 << 6);
  #targets = new Int32Array(1 << 6);
  #nodeCount = 0;
  /** An open-addressed hash table of pairs: a node's hash, then the node or NONE. */
  #slots = new Int32Array(1 << 7).fill(NONE);

  /** The node's edges are those from `from` up to `to` in the two arrays. */
  add(endsWord: number, tiles: Uint8Array, targets: Int32Array, from: number, to: number): number {
    let hash = endsWord << 30;
    for (let edge = from; edge < to; edge++) {
      hash = Math.imul(hash ^ ~((targets[edge] << 8) | tiles[edge]), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== NONE; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const node = slots[slot + 1];
      const shift = this.#firstEdge[node] - from;
      if (this.#endsWord[node] !== endsWord || this.#firstEdge[node + 1] !== to + shift) continue;
      let edge = from;
      while (edge < to && this.#tiles[edge + shift] === tiles[edge] && this.#targets[edge + shift] === targets[edge])
        edge++;
      if (edge === to) return node;
    }

    const node = this.#nodeCount++;
    const shift = this.#firstEdge[node] - from;
    slots[slot] = hash;
    slots[slot + 1] = node;
    if (node * 4 > slots.length || to + shift > this.#tiles.length) this.#grow(to + shift);
    for (let edge = from; edge < to; edge++) {
      this.#tiles[edge + shift] = tiles[edge];
      this.#targets[edge + shift] = targets[edge];
    }
    this.#firstEdge[node + 1] = to + shift;
    this.#endsWord[node] = endsWord;
    return node;
  }

  /** The last node added is the root. */
  toGraph(): Graph {
    const edgeCount = this.#firstEdge[this.#nodeCount];
    return {
      firstEdge: this.#firstEdge.slice(0, this.#nodeCount + 1),
      endsWord: this.#endsWord.slice(0, this.#nodeCount),
      tiles: this.#tiles.slice(0, edgeCount),
      targets: this.#targets.slice(0, edgeCount),
    };
  }

  /** The table is at most half full, and the nodes' arrays have room for all that it can take. */
  #grow(edgeCount: number): void {
    if (this.#nodeCount * 4 > this.#slots.length) this.#rehash();
    this.#firstEdge = withRoom(this.#firstEdge, this.#slots.length / 4 + 3);
    this.#endsWord = withRoom(this.#endsWord, this.#slots.length / 4 + 3);
    this.#tiles = withRoom(this.#tiles, edgeCount);
    this.#targets = withRoom(this.#targets, edgeCount);
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = new Int32Array(old.length * 4).fill(NONE);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === NONE) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== NONE) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.#slots = slots;
  }
}
