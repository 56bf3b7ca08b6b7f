import { edgeFor, type Graph, NONE, rootOf } from './graph.ts';

// The graph again, arranged so that one step of the search reads one place in memory. An arc is three numbers that
// describe an edge and the node that it leads to. Arcs are named by their offset in the table; the last is the root's.

/** Which tiles the node has edges for, as `1 << bitOf(tile)`. */
export const TILE_MASK = 0;
/** The node's first arc, doubled, plus 1 if the node ends a word. */
export const FIRST_ARC = 1;
/** How many words the edge skips. The sum along a word's path is its rank in tile order. */
export const RANK = 2;
export const ARC_SIZE = 3;

/** Tiles from this one on share a bit, and are told apart by looking through the node's edges. */
export const SHARED_BIT = 30;
/** No mask has this bit. */
export const NO_BIT = 31;

export function bitOf(tile: number): number {
  return Math.min(tile, SHARED_BIT);
}

/** Fills a table that has room for an arc for each edge, and the root's. */
export function writeArcs(graph: Graph, arcs: Int32Array): Int32Array {
  const { firstEdge, endsWord, tiles, targets } = graph;
  const root = rootOf(graph);
  const wordCounts = new Int32Array(root + 1);
  const masks = new Int32Array(root + 1);
  const firstArcOf = (node: number) => firstEdge[node] * ARC_SIZE * 2 + endsWord[node];
  for (let node = 0, edge = 0; node <= root; node++) {
    let rank = endsWord[node];
    let mask = 0;
    for (const end = firstEdge[node + 1]; edge < end; edge++) {
      const target = targets[edge];
      mask |= 1 << bitOf(tiles[edge]);
      arcs[edge * ARC_SIZE + TILE_MASK] = masks[target];
      arcs[edge * ARC_SIZE + FIRST_ARC] = firstArcOf(target);
      arcs[edge * ARC_SIZE + RANK] = rank;
      rank += wordCounts[target];
    }
    masks[node] = mask;
    wordCounts[node] = rank;
  }
  arcs.set([masks[root], firstArcOf(root), 0], tiles.length * ARC_SIZE);
  return arcs;
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The arc that leaves the node at the end of `arc` by the tile, or NONE. It serves any tile of any alphabet. */
export function arcAfter(arcs: Int32Array, graph: Graph, arc: number, tile: number): number {
  const mask = arcs[arc + TILE_MASK];
  const bit = 1 << bitOf(tile);
  if ((mask & bit) === 0) return NONE;
  if (tile < SHARED_BIT) return (arcs[arc + FIRST_ARC] >> 1) + countBits(mask & (bit - 1)) * ARC_SIZE;
  const edge = edgeFor(graph, graph.targets[arc / ARC_SIZE] ?? rootOf(graph), tile);
  return edge === NONE ? NONE : edge * ARC_SIZE;
}
