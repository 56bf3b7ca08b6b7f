import { createReadStream } from 'node:fs';
import { open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { DawgleError, fail, reasonOf } from '../shared/errors.ts';
import { type Bytes, readAll } from '../shared/formats/bytes.ts';
import { checkSize } from '../shared/limits.ts';

/** Refuses an oversized file before reading it, and an endless pipe or device once it passes the limit. */
export async function readInput(path: string, checkLength = checkSize): Promise<Bytes> {
  try {
    const stats = await stat(path);
    checkLength(stats.size);
    return await readAll(stats.isFile() ? await readFile(path) : createReadStream(path), checkLength);
  } catch (error) {
    if (error instanceof DawgleError) throw error;
    return fail('fileUnreadable', { path, reason: systemReason(error) });
  }
}

let temporaryFiles = 0;

/** Afterwards the path holds either its old content or all of the new. */
export async function writeAtomically(path: string, content: Uint8Array | string): Promise<void> {
  // Renaming over a link or a device would replace it.
  const target = await realpath(path).catch(() => path);
  const existing = await stat(path).catch(() => undefined);
  const temporary = join(dirname(target), `.${basename(target).slice(0, 64)}.${process.pid}-${temporaryFiles++}.tmp`);
  try {
    if (existing && !existing.isFile()) return await writeFile(path, content);
    const file = await open(temporary, 'w', existing?.mode);
    try {
      await file.writeFile(content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    // The write's own error is the one to report.
    await rm(temporary, { force: true }).catch(() => {});
    fail('fileUnwritable', { path, reason: systemReason(error) });
  }
}

/** Such as "no such file or directory", without the call and the path that Node adds. */
export function systemReason(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? reasonOf(error);
}
