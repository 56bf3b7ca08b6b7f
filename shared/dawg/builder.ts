// The incremental construction of Daciuk, Mihov, Watson and Watson (2000). When words come in sorted order, a node that
// the latest word has left can gain no more edges. It is then swapped for an equal node that is already registered, or
// registered itself, so the graph is minimal all along and no trie is ever built.
import { MAX_TILES, MAX_WORD_TILES } from '../limits.ts';
import type { Sliced } from '../slices.ts';
import type { Graph } from './graph.ts';
import { NodeRegister } from './node-register.ts';
import { END, type WordBuffer } from './word-buffer.ts';

const WORDS_PER_SLICE = 1 << 9;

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

  /** One function, since V8 would compile each helper anew into each of its callers, and a compile is soon over. */
  addAll(bytes: Uint8Array, starts: Int32Array): void {
    const register = this.#register;
    const tiles = this.#tiles;
    const targets = this.#targets;
    const firstEdge = this.#firstEdge;
    const endsWord = this.#endsWord;
    for (let index = 0; index < starts.length; index++) {
      const start = starts[index];
      let depth = this.#depth;
      let edgeCount = this.#edgeCount;
      let shared = 0;
      while (shared < depth && tiles[firstEdge[shared + 1] - 1] === bytes[start + shared] - 1) shared++;
      for (; depth > shared; depth--) {
        const from = firstEdge[depth];
        targets[from - 1] = register.add(endsWord[depth], tiles, targets, from, edgeCount);
        edgeCount = from;
      }
      while (bytes[start + depth] !== END) {
        tiles[edgeCount++] = bytes[start + depth++] - 1;
        firstEdge[depth] = edgeCount;
        endsWord[depth] = 0;
      }
      endsWord[depth] = 1;
      this.#depth = depth;
      this.#edgeCount = edgeCount;
    }
  }

  finish(): Graph {
    // An empty word shares nothing with the last, and so closes all of its nodes.
    this.addAll(Uint8Array.of(END), Int32Array.of(0));
    this.#register.add(0, this.#tiles, this.#targets, 0, this.#edgeCount);
    return this.#register.toGraph();
  }
}
