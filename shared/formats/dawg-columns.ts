// A graph as columns of like bytes, which gzip compresses far better than records. See docs/dawg-format.md.
import type { Graph } from '../dawg/graph.ts';
import type { Sliced } from '../slices.ts';
import { damaged } from './dawg-envelope.ts';

const NODES_PER_SLICE = 1 << 14;
const ENDS_WORD = 1;
const SHARED = 1;

export interface GraphCounts {
  nodes: number;
  edges: number;
}

/**
 * Nodes are in depth-first post-order, so the edge by which a node was first reached needs no number: its target is
 * on top of a stack of nodes that still wait for a parent. Every other edge is "shared", and names its target.
 */
function columnsOf(bytes: Uint8Array, { nodes, edges }: GraphCounts) {
  const sharedEdges = edges - (nodes - 1);
  let offset = 0;
  function column(length: number): Uint8Array {
    offset += length;
    return bytes.subarray(offset - length, offset);
  }
  return {
    edgeCounts: column(nodes),
    nodeFlags: column(nodes),
    tiles: column(edges),
    edgeFlags: column(edges),
    targetBytes: Array.from({ length: bytesPerTarget(nodes) }, () => column(sharedEdges)),
  };
}

function bytesPerTarget(nodes: number): number {
  return Math.ceil((32 - Math.clz32(nodes)) / 8);
}

function lengthOfColumns({ nodes, edges }: GraphCounts): number {
  return 2 * nodes + 2 * edges + bytesPerTarget(nodes) * (edges - (nodes - 1));
}

export function writeColumns({ firstEdge, endsWord, tiles, targets }: Graph): Uint8Array {
  const counts = { nodes: endsWord.length, edges: tiles.length };
  const bytes = new Uint8Array(lengthOfColumns(counts));
  const columns = columnsOf(bytes, counts);
  columns.nodeFlags.set(endsWord);
  columns.tiles.set(tiles);

  const waiting: number[] = [];
  let shared = 0;
  for (let node = 0; node < counts.nodes; node++) {
    columns.edgeCounts[node] = firstEdge[node + 1] - firstEdge[node];
    for (let edge = firstEdge[node + 1] - 1; edge >= firstEdge[node]; edge--) {
      if (targets[edge] === waiting[waiting.length - 1]) {
        waiting.pop();
        continue;
      }
      columns.edgeFlags[edge] = SHARED;
      for (let place = 0; place < columns.targetBytes.length; place++) {
        columns.targetBytes[place][shared] = targets[edge] >>> (8 * place);
      }
      shared++;
    }
    waiting.push(node);
  }
  return bytes;
}

/** Checks everything that the rest of the engine assumes of a graph. */
export function* readColumns(bytes: Uint8Array, counts: GraphCounts, tileCount: number): Sliced<Graph> {
  const { nodes, edges } = counts;
  if (edges < nodes - 1 || lengthOfColumns(counts) !== bytes.length) damaged('its counts do not match its size');
  const { edgeCounts, nodeFlags, tiles, edgeFlags, targetBytes } = columnsOf(bytes, counts);
  const firstEdge = new Int32Array(nodes + 1);
  const targets = new Int32Array(edges);
  const waiting: number[] = [];
  let shared = 0;

  function readNode(node: number): void {
    const first = firstEdge[node];
    const end = first + edgeCounts[node];
    if (end > edges) damaged('a node has edges out of range');
    if (nodeFlags[node] > ENDS_WORD) damaged('a node has unknown flags');
    if (first === end && nodeFlags[node] !== ENDS_WORD) damaged('a branch ends without a word');
    firstEdge[node + 1] = end;
    for (let edge = end - 1, tileAfter = tileCount; edge >= first; tileAfter = tiles[edge--]) {
      if (tiles[edge] >= tileAfter) damaged('tiles are out of range or out of order');
      let target = 0;
      if (edgeFlags[edge] === SHARED) {
        for (let place = targetBytes.length - 1; place >= 0; place--)
          target = target * 256 + targetBytes[place][shared];
        shared++;
      } else target = edgeFlags[edge] === 0 ? (waiting.pop() ?? node) : node;
      if (!(target < node)) damaged('an edge is out of range or makes a cycle');
      targets[edge] = target;
    }
    waiting.push(node);
  }

  for (let from = 0; from < nodes; from += NODES_PER_SLICE) {
    yield from / nodes;
    for (let node = from, to = Math.min(nodes, from + NODES_PER_SLICE); node < to; node++) readNode(node);
  }
  if (firstEdge[nodes] !== edges || waiting.length !== 1) damaged('some nodes or edges are not connected');
  if (nodeFlags[nodes - 1] === ENDS_WORD) damaged('it holds an empty word');
  // Copies, and not `slice`, which on a Node Buffer would keep the whole payload alive.
  return { firstEdge, endsWord: new Uint8Array(nodeFlags), tiles: new Uint8Array(tiles), targets };
}
