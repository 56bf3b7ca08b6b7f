import { existsSync } from 'node:fs';
import { BUNDLED, bundledPath, commonnessPath } from '../../shared/bundled.ts';
import { Commonness } from '../../shared/commonness.ts';
import type { Dictionary } from '../../shared/dawg/dictionary.ts';
import { fail } from '../../shared/errors.ts';
import { loadDictionary } from '../../shared/formats/load.ts';
import { readInput } from '../files.ts';
import { extensionPath } from '../package-paths.ts';

/** Opens a bundled dictionary by its id, or else a file. */
export async function openDictionary(nameOrPath: string): Promise<{ dictionary: Dictionary; bytes: number }> {
  const ids = BUNDLED.map(({ id }) => id);
  const isBundled = ids.includes(nameOrPath);
  if (!isBundled && !existsSync(nameOrPath)) fail('unknownDictionary', { id: nameOrPath, choices: ids.join(', ') });
  const file = await readInput(isBundled ? extensionPath(bundledPath(nameOrPath)) : nameOrPath);
  return { dictionary: await loadDictionary(file), bytes: file.length };
}

/** That of the dictionary's language, if it is a bundled one's. */
export async function openCommonness({ tileSet }: Dictionary): Promise<Commonness | undefined> {
  const path = commonnessPath(tileSet.definition.language);
  return path === undefined ? undefined : new Commonness(await readData(path));
}

/** One of the package's own files. */
export async function readData(path: string): Promise<string> {
  return new TextDecoder().decode(await readInput(extensionPath(path)));
}
