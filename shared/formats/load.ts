import type { Dictionary } from '../dawg/dictionary.ts';
import type { SliceOptions } from '../slices.ts';
import { type ByteSource, readAll } from './bytes.ts';
import { readDawg } from './dawg-reader.ts';

/** Reads and checks a `.dawg` file. */
export async function loadDictionary(source: ByteSource, options: SliceOptions = {}): Promise<Dictionary> {
  return readDawg(await readAll(source), options);
}
