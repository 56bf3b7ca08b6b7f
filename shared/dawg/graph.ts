import { fail } from '../errors.ts';
import { checkWordCount, MAX_WORD_TILES } from '../limits.ts';

/** A DAWG. Every edge leads to a lower-numbered node, so there is no cycle and the root comes last. */
export interface Graph {
  /** The edges of node n are those from `firstEdge[n]` up to `firstEdge[n + 1]`, sorted by tile. */
  readonly firstEdge: Int32Array;
  /** By node: 1 where the tiles that lead here spell a word. */
  readonly endsWord: Uint8Array;
  /** By edge. */
  readonly tiles: Uint8Array;
  /** By edge. */
  readonly targets: Int32Array;
}

export const NONE = -1;

export function rootOf(graph: Graph): number {
  return graph.endsWord.length - 1;
}

export function edgeFor({ firstEdge, tiles }: Graph, node: number, tile: number): number {
  for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) if (tiles[edge] === tile) return edge;
  return NONE;
}

/** The node that the tiles lead to from the root, or NONE. */
export function follow(graph: Graph, tiles: ArrayLike<number>, length = tiles.length): number {
  let node = rootOf(graph);
  for (let index = 0; index < length; index++) {
    const edge = edgeFor(graph, node, tiles[index]);
    if (edge === NONE) return NONE;
    node = graph.targets[edge];
  }
  return node;
}

/**
 * The number of words and, by node, the most tiles that a word has below it. Fails if a word is too long, or if a small
 * graph spells too many.
 */
export function measure({ firstEdge, endsWord, targets }: Graph): { wordCount: number; heights: Uint8Array } {
  const heights = new Uint8Array(endsWord.length);
  const counts = new Int32Array(endsWord.length);
  let count = 0;
  for (let node = 0, edge = 0; node < endsWord.length; node++) {
    let height = 0;
    count = endsWord[node];
    for (const end = firstEdge[node + 1]; edge < end; edge++) {
      const target = targets[edge];
      count += counts[target];
      if (heights[target] >= height) height = heights[target] + 1;
    }
    if (height > MAX_WORD_TILES) fail('dictionaryDamaged', { detail: `a word has over ${MAX_WORD_TILES} tiles` });
    checkWordCount(count);
    heights[node] = height;
    counts[node] = count;
  }
  return { wordCount: count, heights };
}

/** Yields the length of each word in tile order, having written its tiles at the start of `word`. */
export function* spellWords(graph: Graph, word: Uint8Array): Generator<number> {
  const { firstEdge, endsWord, tiles, targets } = graph;
  const nextEdge = new Int32Array(MAX_WORD_TILES + 1);
  const edgesEnd = new Int32Array(MAX_WORD_TILES + 1);
  nextEdge[0] = firstEdge[rootOf(graph)];
  edgesEnd[0] = tiles.length;
  for (let depth = 0; depth >= 0; ) {
    if (nextEdge[depth] === edgesEnd[depth]) {
      depth--;
      continue;
    }
    const edge = nextEdge[depth]++;
    const node = targets[edge];
    word[depth++] = tiles[edge];
    nextEdge[depth] = firstEdge[node];
    edgesEnd[depth] = firstEdge[node + 1];
    if (endsWord[node]) yield depth;
  }
}
