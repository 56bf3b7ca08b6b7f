import * as v from 'valibot';
import { Dictionary } from '../dawg/dictionary.ts';
import { isName } from '../limits.ts';
import { runInSlices, type SliceOptions } from '../slices.ts';
import { tileSetFrom } from '../tiles/schema.ts';
import { type Bytes, concatenate, viewOf } from './bytes.ts';
import { readColumns, writeColumns } from './dawg-columns.ts';
import { damaged, seal, unseal } from './dawg-envelope.ts';

const MAX_DESCRIPTION_BYTES = 1 << 20;

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const DescriptionSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.pipe(v.string(), v.check(isName)), tileSet: v.unknown(), nodes: count, edges: count }),
);

export async function readDawg(file: Bytes, options?: SliceOptions): Promise<Dictionary> {
  const payload = await unseal(file);
  const jsonLength = payload.length >= 4 ? viewOf(payload).getUint32(0, true) : 0;
  if (jsonLength > MAX_DESCRIPTION_BYTES) damaged('its description is too long');
  const description = v.safeParse(DescriptionSchema, new TextDecoder().decode(payload.subarray(4, 4 + jsonLength)));
  if (!description.success) damaged('its description cannot be read');

  const tileSet = tileSetFrom(description.output.tileSet);
  const reading = readColumns(payload.subarray(4 + jsonLength), description.output, tileSet.letters.length);
  return new Dictionary(description.output.name, tileSet, await runInSlices(reading, options));
}

export function writeDawg(dictionary: Dictionary): Promise<Bytes> {
  const { name, tileSet, graph } = dictionary;
  const description = { name, tileSet: tileSet.definition, nodes: graph.endsWord.length, edges: graph.tiles.length };
  const json = new TextEncoder().encode(JSON.stringify(description));
  const jsonLength = new Uint8Array(4);
  viewOf(jsonLength).setUint32(0, json.length, true);
  return seal(concatenate([jsonLength, json, writeColumns(graph)]));
}
