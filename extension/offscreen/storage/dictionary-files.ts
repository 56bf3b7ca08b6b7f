import { BUNDLED, bundledPath } from '../../../shared/bundled.ts';
import { fail, reasonOf } from '../../../shared/errors.ts';
import type { Bytes } from '../../../shared/formats/bytes.ts';
import { database } from './database.ts';

/** The `.dawg` file of a bundled or an installed dictionary. */
export async function fileOfDictionary(id: string): Promise<Bytes> {
  let file: unknown;
  try {
    const isBundled = BUNDLED.some((bundled) => bundled.id === id);
    file = isBundled
      ? await (await fetch(`/${bundledPath(id)}`)).arrayBuffer()
      : await (await database()).get('files', id);
  } catch (error) {
    fail('dictionaryUnavailable', { reason: reasonOf(error) });
  }
  return file instanceof ArrayBuffer
    ? new Uint8Array(file)
    : fail('dictionaryDamaged', { detail: 'its file is missing' });
}
