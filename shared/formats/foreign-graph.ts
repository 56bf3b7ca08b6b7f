import { type Graph, measure, NONE } from '../dawg/graph.ts';
import { NodeRegister } from '../dawg/node-register.ts';
import { fail } from '../errors.ts';
import { MAX_WORD_TILES } from '../limits.ts';

/** Another program's word graph, as nodes that are numbered from 0 up to `size`. Nothing about it is trusted. */
export interface ForeignGraph {
  size: number;
  root: number;
  endsWord(node: number): boolean;
  edgesOf(node: number): { tile: number; target: number }[];
}

const UNSEEN = -2;
const ON_PATH = -3;

export function graphDamaged(file: string, detail: string): never {
  return fail('graphDamaged', { file, detail });
}

/** Checks what the root reaches, and makes the minimal graph of the same words without listing any of them. */
export function adoptGraph(foreign: ForeignGraph, file: string): Graph {
  const register = new NodeRegister();
  const adopted = new Int32Array(foreign.size).fill(UNSEEN);

  /** NONE for a node that leads to no word. */
  function adopt(node: number, depth: number): number {
    if (adopted[node] === undefined) graphDamaged(file, 'an edge is out of range');
    if (adopted[node] === ON_PATH) graphDamaged(file, 'it has a cycle');
    if (adopted[node] !== UNSEEN) return adopted[node];
    if (depth > MAX_WORD_TILES) graphDamaged(file, `a word has over ${MAX_WORD_TILES} tiles`);
    adopted[node] = ON_PATH;
    const edges = foreign.edgesOf(node).sort((a, b) => a.tile - b.tile);
    if (edges.some(({ tile }, index) => tile === edges[index - 1]?.tile)) graphDamaged(file, 'a node has a tile twice');
    const live = edges
      .map(({ tile, target }) => ({ tile, target: adopt(target, depth + 1) }))
      .filter(({ target }) => target !== NONE);
    const endsWord = depth > 0 && foreign.endsWord(node);
    const [tiles, targets] = [Uint8Array.from(live, ({ tile }) => tile), Int32Array.from(live, ({ target }) => target)];
    adopted[node] = endsWord || live.length > 0 ? register.add(Number(endsWord), tiles, targets, 0, live.length) : NONE;
    return adopted[node];
  }

  if (adopt(foreign.root, 0) === NONE) fail('listEmpty', { file });
  const graph = register.toGraph();
  // Only for its checks.
  measure(graph);
  return graph;
}
