// Word lists and tile sets as they are named on the command line or found in a folder.
import { existsSync } from 'node:fs';
import type { Problem } from '../shared/errors.ts';
import { BUILT_IN_TILE_SETS, builtInTileSet } from '../shared/tiles/built-in.ts';
import type { TileSet } from '../shared/tiles/tile-set.ts';
import type { NamedBytes } from '../shared/wordlist/listing.ts';
import { readInput } from './files.ts';

/** A .dic brings the .aff beside it. */
export async function readWordFiles(paths: readonly string[]): Promise<NamedBytes[]> {
  const rules = paths
    .map((path) => path.replace(/\.dic$/, '.aff').replace(/\.DIC$/, '.AFF'))
    .filter((path) => existsSync(path));
  const files: NamedBytes[] = [];
  for (const name of new Set([...paths, ...rules])) files.push({ name, bytes: await readInput(name) });
  return files;
}

/** A built-in id, a file, or `FILE#NAME` for one of a file's several sets. */
export async function openTileSet(idOrPath: string, onWarning?: (warning: Problem) => void): Promise<TileSet> {
  const [, path = idOrPath, set] = existsSync(idOrPath) ? [] : (/^(.+)#([^#]+)$/.exec(idOrPath) ?? []);
  if (BUILT_IN_TILE_SETS.includes(idOrPath) || !existsSync(path)) return builtInTileSet(idOrPath);
  const { readTileFile } = await import('../shared/tiles/tile-file.ts');
  return readTileFile(await readInput(path), { name: path, set, onWarning });
}
