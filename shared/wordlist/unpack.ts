import { DawgleError, fail } from '../errors.ts';
import { concatenate, gunzip, isGzip, startsWith, viewOf } from '../formats/bytes.ts';
import { crc32 } from '../formats/crc32.ts';
import { isDawgFile } from '../formats/dawg-envelope.ts';
import { checkSize } from '../limits.ts';
import type { NamedBytes } from './listing.ts';

const MAX_DEPTH = 3;
const MAX_FILES = 1000;
const ZIP_CHUNK_BYTES = 1 << 14;
const NOT_A_LIST = /(^|\/)(__MACOSX\/|\.|(read_?me|licen[cs]e|copying|copyright|changelog|authors|notice)[^/]*$)|\/$/i;
const OFFICE_PART = /^(\[Content_Types\]\.xml|mimetype)$/;

/** The files inside gzip and zip files, which are known by their content. Anything else comes back as it is. */
export async function unpack(file: NamedBytes): Promise<NamedBytes[]> {
  let total = 0;
  async function open({ name, bytes }: NamedBytes, depth: number): Promise<NamedBytes[]> {
    const isZip = startsWith(bytes, [0x50, 0x4b, 3, 4]);
    if (isDawgFile(bytes) || !(isZip || isGzip(bytes))) return [{ name, bytes }];
    if (depth === MAX_DEPTH) fail('archiveDamaged', { file: name });
    const checkLength = (length: number) => checkSize(total + length);
    const inner = isZip
      ? await unzip({ name, bytes }, checkLength)
      : [{ name: name.replace(/\.gz$/i, ''), bytes: await gunzip(bytes, checkLength) }];
    total += inner.reduce((sum, each) => sum + each.bytes.length, 0);
    const files: NamedBytes[] = [];
    for (const each of inner) files.push(...(await open(each, depth + 1)));
    return files;
  }
  try {
    return await open(file, 0);
  } catch (error) {
    if (error instanceof DawgleError && error.code !== 'compressionDamaged') throw error;
    return fail('archiveDamaged', { file: file.name });
  }
}

async function unzip(zip: NamedBytes, checkLength: (length: number) => void): Promise<NamedBytes[]> {
  const { unzipSync, Unzip, UnzipInflate } = await import('fflate');
  const sizes = new Map<string, number>();
  unzipSync(zip.bytes, {
    filter({ name, originalSize }) {
      if (OFFICE_PART.test(name)) fail('officeDocument', { file: zip.name });
      if (!NOT_A_LIST.test(name)) sizes.set(name, originalSize);
      if (sizes.size > MAX_FILES) fail('archiveCrowded', { file: zip.name, limit: MAX_FILES });
      return false;
    },
  });
  checkLength([...sizes.values()].reduce((a, b) => a + b, 0));

  // The directory may lie about sizes, so the files are inflated in small pieces and held to what it says.
  const files: NamedBytes[] = [];
  const reader = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined) return;
    const chunks: Uint8Array[] = [];
    let length = 0;
    entry.ondata = (error, chunk, isLast) => {
      length += chunk?.length ?? 0;
      if (error || length > size || (isLast && length < size)) fail('archiveDamaged', { file: zip.name });
      chunks.push(chunk);
      if (isLast) files.push({ name: `${zip.name}/${entry.name}`, bytes: concatenate(chunks) });
    };
    entry.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.bytes.length; at += ZIP_CHUNK_BYTES) {
    reader.push(zip.bytes.subarray(at, at + ZIP_CHUNK_BYTES), at + ZIP_CHUNK_BYTES >= zip.bytes.length);
  }
  const checksums = checksumsIn(zip.bytes);
  if (files.length !== sizes.size || !files.every(({ bytes }) => checksums.has(crc32(bytes)))) {
    fail('archiveDamaged', { file: zip.name });
  }
  return files;
}

const DIRECTORY_RECORD = 0x02014b50;
const CHECKSUM_AT = 16;

/** fflate neither checks the files' checksums nor reports them, and a damaged list would give damaged words. */
function checksumsIn(zip: Uint8Array): Set<number> {
  const view = viewOf(zip);
  const checksums = new Set<number>();
  for (let at = zip.indexOf(0x50); at !== -1 && at + CHECKSUM_AT + 4 <= zip.length; at = zip.indexOf(0x50, at + 1)) {
    if (view.getUint32(at, true) === DIRECTORY_RECORD) checksums.add(view.getUint32(at + CHECKSUM_AT, true));
  }
  return checksums;
}
