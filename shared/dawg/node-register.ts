import { withRoom } from '../collections.ts';
import { type Graph, NONE } from './graph.ts';

/** The finished nodes of a graph being built. Adding a node that is already here gives the existing one. */
export class NodeRegister {
  #firstEdge = new Int32Array(1 << 12);
  #endsWord = new Uint8Array(1 << 12);
  #tiles = new Uint8Array(1 << 12);
  #targets = new Int32Array(1 << 12);
  #nodeCount = 0;
  /** An open-addressed hash table of pairs: a node's hash, then the node or NONE. */
  #slots = new Int32Array(1 << 14).fill(NONE);

  /** The node's edges are those from `from` up to `to` in the two arrays. */
  add(endsWord: number, tiles: Uint8Array, targets: Int32Array, from: number, to: number): number {
    let hash = endsWord;
    for (let edge = from; edge < to; edge++) {
      hash = Math.imul(hash + ((targets[edge] << 8) | tiles[edge]) + 2, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== NONE; slot = (slot + 2) & mask) {
      const node = slots[slot + 1];
      if (slots[slot] === hash && this.#equals(node, endsWord, tiles, targets, from, to)) return node;
    }
    const node = this.#append(endsWord, tiles, targets, from, to);
    slots[slot] = hash;
    slots[slot + 1] = node;
    if (node * 4 > slots.length) this.#rehash();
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

  #equals(node: number, endsWord: number, tiles: Uint8Array, targets: Int32Array, from: number, to: number): boolean {
    const shift = this.#firstEdge[node] - from;
    if (this.#endsWord[node] !== endsWord || this.#firstEdge[node + 1] !== to + shift) return false;
    for (let edge = from; edge < to; edge++) {
      if (this.#tiles[edge + shift] !== tiles[edge] || this.#targets[edge + shift] !== targets[edge]) return false;
    }
    return true;
  }

  #append(endsWord: number, tiles: Uint8Array, targets: Int32Array, from: number, to: number): number {
    const node = this.#nodeCount++;
    const shift = this.#firstEdge[node] - from;
    if (node + 2 > this.#firstEdge.length) {
      this.#firstEdge = withRoom(this.#firstEdge, node + 2);
      this.#endsWord = withRoom(this.#endsWord, node + 2);
    }
    if (to + shift > this.#tiles.length) {
      this.#tiles = withRoom(this.#tiles, to + shift);
      this.#targets = withRoom(this.#targets, to + shift);
    }
    for (let edge = from; edge < to; edge++) {
      this.#tiles[edge + shift] = tiles[edge];
      this.#targets[edge + shift] = targets[edge];
    }
    this.#firstEdge[node + 1] = to + shift;
    this.#endsWord[node] = endsWord;
    return node;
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
