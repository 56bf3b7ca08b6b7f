// KWG and KBWG, the word graphs of wolges, Macondo and Woogles. See docs/dictionaries.md.
import type { Graph } from '../dawg/graph.ts';
import { fail } from '../errors.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { viewOf } from './bytes.ts';
import { adoptGraph, graphDamaged } from './foreign-graph.ts';

const kwgEntry = (bits: number) => ({
  tile: bits >>> 24,
  accepts: (bits >>> 23) & 1,
  isLast: (bits >>> 22) & 1,
  children: bits & 0x3fffff,
});
const kbwgEntry = (bits: number) => ({
  tile: bits & 63,
  accepts: (bits >>> 7) & 1,
  isLast: (bits >>> 6) & 1,
  children: bits >>> 8,
});

/** They have no header, so only the name tells. */
export function isKwgName(file: string): boolean {
  return /\.kb?wg$/i.test(file);
}

/** Here a node is the index of its first child's entry, doubled, plus 1 if the entry that leads to it accepts. */
export function readKwg(bytes: Uint8Array, file: string, tileSet: TileSet): Graph {
  if (bytes.length < 4 || bytes.length % 4 !== 0) graphDamaged(file, 'it is cut short');
  const view = viewOf(bytes);
  const count = bytes.length / 4;
  const unpack = /\.kbwg$/i.test(file) ? kbwgEntry : kwgEntry;
  function entryAt(index: number) {
    if (index >= count) graphDamaged(file, 'it is cut short, or an edge is out of range');
    return unpack(view.getUint32(index * 4, true));
  }

  function edgesOf(node: number) {
    const edges: { tile: number; target: number }[] = [];
    for (let index = node >> 1, hasMore = index > 0; hasMore; index++) {
      const { tile, accepts, isLast, children } = entryAt(index);
      if (tile <= (edges.at(-1)?.tile ?? -1) + 1) graphDamaged(file, 'tiles are out of order');
      if (tile > tileSet.letters.length) fail('graphTileUnknown', { file, tile, tileSet: tileSet.definition.name });
      edges.push({ tile: tile - 1, target: children * 2 + accepts });
      hasMore = !isLast;
    }
    return edges;
  }
  return adoptGraph(
    { size: count * 2, root: entryAt(0).children * 2, endsWord: (node) => node % 2 === 1, edgesOf },
    file,
  );
}
