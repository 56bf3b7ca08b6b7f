import type { Dictionary } from '../dawg/dictionary.ts';
import { type Bytes, concatenate, viewOf } from './bytes.ts';
import { writeColumns } from './dawg-columns.ts';
import { seal } from './dawg-envelope.ts';

export function writeDawg(dictionary: Dictionary): Promise<Bytes> {
  const { name, tileSet, graph } = dictionary;
  const description = { name, tileSet: tileSet.definition, nodes: graph.endsWord.length, edges: graph.tiles.length };
  const json = new TextEncoder().encode(JSON.stringify(description));
  const jsonLength = new Uint8Array(4);
  viewOf(jsonLength).setUint32(0, json.length, true);
  return seal(concatenate([jsonLength, json, writeColumns(graph)]));
}
