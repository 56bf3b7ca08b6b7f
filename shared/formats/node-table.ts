// FastDico's node tables, without their gzip. See docs/dawg-format.md.
import type { Dictionary } from '../dawg/dictionary.ts';
import { type Graph, rootOf } from '../dawg/graph.ts';
import { fail } from '../errors.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { type Bytes, viewOf } from './bytes.ts';
import { adoptGraph, graphDamaged } from './foreign-graph.ts';

/** The bytes of a node's child count: FastDico writes one, and its description says four. */
export type CountWidth = 1 | 4;

const COUNT_WIDTHS = [1, 4] as const;
const EDGE_BYTES = 5;
const GADDAG_TILES = [255, 31];

function childCountAt(view: DataView, node: number, width: CountWidth): number {
  return width === 1 ? view.getUint8(node + 1) : view.getUint32(node + 1, true);
}

/** Where each node starts, if nodes of this width fill the bytes exactly. */
function findNodes(view: DataView, width: CountWidth): Int32Array | undefined {
  const count = view.byteLength >= 4 ? view.getUint32(0, true) : 0;
  if (count === 0 || count * (1 + width) > view.byteLength) return undefined;
  const starts = new Int32Array(count);
  let at = 4;
  for (let node = 0; node < count; node++) {
    if (at + 1 + width > view.byteLength) return undefined;
    starts[node] = at;
    at += 1 + width + childCountAt(view, at, width) * EDGE_BYTES;
  }
  return at === view.byteLength ? starts : undefined;
}

/** True of a damaged one too: in pre-order the root's first child is node 1, whose bytes no text has. */
export function isNodeTable(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  const leadsToNodeOne = (width: CountWidth) => bytes.length >= 10 + width && view.getInt32(6 + width, true) === 1;
  return COUNT_WIDTHS.some((width) => leadsToNodeOne(width) || findNodes(view, width));
}

function bytesOfTiles({ letters }: TileSet): number[] {
  return letters.map(({ byte }, index) => byte ?? index);
}

export function readNodeTable(bytes: Uint8Array, file: string, tileSet: TileSet): Graph {
  const view = viewOf(bytes);
  const width = COUNT_WIDTHS.find((each) => findNodes(view, each));
  const starts = width && findNodes(view, width);
  if (!width || !starts) return graphDamaged(file, 'it is cut short, or its nodes do not match its size');
  const tileByByte = new Map(bytesOfTiles(tileSet).map((byte, tile) => [byte, tile]));

  const edgesOf = (node: number) => {
    const edges: { tile: number; target: number }[] = [];
    const count = childCountAt(view, starts[node], width);
    if (count > 256) graphDamaged(file, 'a node has a tile twice');
    for (let child = 0, at = starts[node] + 1 + width; child < count; child++, at += EDGE_BYTES) {
      const tile = tileByByte.get(bytes[at]);
      if (tile !== undefined) edges.push({ tile, target: view.getInt32(at + 1, true) });
      else if (!GADDAG_TILES.includes(bytes[at]))
        fail('graphTileUnknown', { file, tile: bytes[at], tileSet: tileSet.definition.name });
    }
    return edges;
  };
  return adoptGraph(
    { size: starts.length, root: 0, endsWord: (node) => (bytes[starts[node]] & 1) === 1, edgesOf },
    file,
  );
}

/** FastDico keeps a tile on the node that it leads to, so a node is written once for each tile that leads to it. */
export function writeNodeTable({ graph, tileSet }: Dictionary, width: CountWidth): Bytes {
  const byteOf = bytesOfTiles(tileSet);
  const copies: { node: number; children: { byte: number; id: number }[] }[] = [];
  const ids = new Map<number, number>();
  function idOf(node: number, byte: number): number {
    const known = ids.get(node * 256 + byte);
    if (known !== undefined) return known;
    const id = copies.push({ node, children: [] }) - 1;
    ids.set(node * 256 + byte, id);
    const first = graph.firstEdge[node];
    copies[id].children = Array.from(graph.tiles.subarray(first, graph.firstEdge[node + 1]), (tile, offset) => ({
      byte: byteOf[tile],
      target: graph.targets[first + offset],
    }))
      .sort((a, b) => a.byte - b.byte)
      .map((edge) => ({ byte: edge.byte, id: idOf(edge.target, edge.byte) }));
    return id;
  }
  idOf(rootOf(graph), 0);

  const bytes = new Uint8Array(copies.reduce((sum, { children }) => sum + 1 + width + children.length * EDGE_BYTES, 4));
  const view = viewOf(bytes);
  view.setInt32(0, copies.length, true);
  let at = 4;
  for (const { node, children } of copies) {
    // A count fits its lowest byte, which comes first in either width.
    bytes.set([graph.endsWord[node], children.length], at);
    at += 1 + width;
    for (const { byte, id } of children) {
      bytes[at] = byte;
      view.setInt32(at + 1, id, true);
      at += EDGE_BYTES;
    }
  }
  return bytes;
}
