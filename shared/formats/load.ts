import { Dictionary } from '../dawg/dictionary.ts';
import { fail } from '../errors.ts';
import { checkName } from '../limits.ts';
import type { SliceOptions } from '../slices.ts';
import { type TileSetOrId, tileSetOf } from '../tiles/built-in.ts';
import { type ByteSource, gunzip, isGzip, readAll } from './bytes.ts';
import { mayBeDawgFile } from './dawg-envelope.ts';
import { readDawg } from './dawg-file.ts';
import { isNodeTable, readNodeTable } from './node-table.ts';

export interface LoadOptions extends SliceOptions {
  /** Needed for a FastDico node table, which holds no alphabet. A `.dawg` file has its own. */
  tiles?: TileSetOrId;
  /** The name to give a node table. */
  name?: string;
}

/** Reads and checks a `.dawg` file or a FastDico node table. */
export async function loadDictionary(source: ByteSource, options: LoadOptions = {}): Promise<Dictionary> {
  const file = await readAll(source);
  if (mayBeDawgFile(file)) return readDawg(file, options);
  const table = isGzip(file) ? await gunzip(file) : file;
  if (!isNodeTable(table)) fail('notADictionary', {});
  const { tiles = fail('tilesNeeded', {}), name = 'dictionary' } = options;
  checkName(name);
  const tileSet = tileSetOf(tiles);
  return new Dictionary(name, tileSet, readNodeTable(table, name, tileSet));
}
