// The incremental construction of Daciuk, Mihov, Watson and Watson (2000). When words come in sorted order, a node that
// the latest word has left can gain no more edges. It is then swapped for an equal node that is already registered, or
// registered itself, so the graph is minimal all along and no trie is ever built.
import { MAX_TILES, MAX_WORD_TILES } from '../limits.ts';
import type { Sliced } from '../slices.ts';
import type { Graph } from './graph.ts';
import { NodeRegister } from './node-register.ts';
import { END, type WordBuffer } from './word-buffer.ts';

const WORDS_PER_SLICE = 1 << 14;

/** Builds the minimal DAWG. The order of the words, and duplicates among them, don't change the result. */
export function* buildGraph(words: WordBuffer): Sliced<Graph> {
  const starts = words.sorted();
  const builder = new IncrementalBuilder();
  for (let from = 0; from < starts.length; from += WORDS_PER_SLICE) {
    yield from / starts.length;
    builder.addAll(words.bytes, starts.subarray(from, from + WORDS_PER_SLICE));
  }
  return builder.finish();
}

/**
 * Takes words in sorted order. Only the nodes along the latest word can still change; the rest are in the register.
 * Their edges share one stack, in which the node at each depth has those from `#firstEdge[depth]` on.
 */
class IncrementalBuilder {
  readonly #register = new NodeRegister();
  readonly #tiles = new Uint8Array(MAX_WORD_TILES * MAX_TILES);
  readonly #targets = new Int32Array(MAX_WORD_TILES * MAX_TILES);
  readonly #firstEdge = new Int32Array(MAX_WORD_TILES + 1);
  readonly #endsWord = new Uint8Array(MAX_WORD_TILES + 1);
  #edgeCount = 0;
  #depth = 0;

  addAll(bytes: Uint8Array, starts: Int32Array): void {
    for (let index = 0; index < starts.length; index++) this.#add(bytes, starts[index]);
  }

  finish(): Graph {
    this.#closeBelow(0);
    this.#register.add(0, this.#tiles, this.#targets, 0, this.#edgeCount);
    return this.#register.toGraph();
  }

  #add(bytes: Uint8Array, start: number): void {
    const tiles = this.#tiles;
    const firstEdge = this.#firstEdge;
    let depth = 0;
    while (depth < this.#depth && tiles[firstEdge[depth + 1] - 1] === bytes[start + depth] - 1) depth++;
    this.#closeBelow(depth);
    while (bytes[start + depth] !== END) {
      tiles[this.#edgeCount++] = bytes[start + depth++] - 1;
      firstEdge[depth] = this.#edgeCount;
      this.#endsWord[depth] = 0;
    }
    this.#endsWord[depth] = 1;
    this.#depth = depth;
  }

  #closeBelow(depth: number): void {
    for (let deepest = this.#depth; deepest > depth; deepest--) {
      const from = this.#firstEdge[deepest];
      const node = this.#register.add(this.#endsWord[deepest], this.#tiles, this.#targets, from, this.#edgeCount);
      this.#targets[from - 1] = node;
      this.#edgeCount = from;
    }
  }
}
