// The files inside gzip, zip and .xlsx files, which are known by their content.
import { DawgleError, fail } from '../errors.ts';
import { type Bytes, concatenate, isGzip, startsWith } from '../formats/bytes.ts';
import { isDawgFile } from '../formats/dawg-envelope.ts';
import { checkSize } from '../limits.ts';
import type { NamedBytes } from './listing.ts';
import { isSpreadsheet, sheetAsText } from './spreadsheet.ts';

const MAX_DEPTH = 3;
const MAX_FILES = 1000;
const CLUTTER =
  /(^|\/)(__MACOSX\/|\.[^./]|~\$|(desktop\.ini|thumbs\.db)$|(read_?me|licen[cs]e|copying|copyright|changelog|authors|notice)[^/]*$)|\/$/i;
const OFFICE_PART = /^(\[Content_Types\]\.xml|mimetype)$/;

/** One serves a whole compile, so that the limits hold over all files, members and nestings. */
export class Unpacker {
  #bytes = 0;
  #files = 0;

  /** A file that is no archive comes back as it is. */
  async unpack(file: NamedBytes, depth = 0): Promise<NamedBytes[]> {
    const { name, bytes } = file;
    const isZip = startsWith(bytes, [0x50, 0x4b, 3, 4]);
    if (isDawgFile(bytes) || !(isZip || isGzip(bytes))) return [file];
    if (depth === MAX_DEPTH) fail('archiveCrowded_deep', { file: name, limit: MAX_DEPTH });
    const inner = await (isZip ? this.#unzip(file) : this.#gunzip(file)).catch((error) => {
      if (error instanceof DawgleError) throw error;
      return fail('archiveDamaged', { file: name });
    });
    const files: NamedBytes[] = [];
    for (const each of inner) files.push(...(await this.unpack(each, depth + 1)));
    return files;
  }

  /** A browser's own gunzip stops at the end of the first member. */
  async #gunzip({ name, bytes }: NamedBytes): Promise<NamedBytes[]> {
    const { Inflate } = await import('pako');
    const inflater = new Inflate();
    const chunks: Uint8Array[] = [];
    inflater.onData = (chunk) => {
      this.#count(chunk.length);
      chunks.push(chunk.slice());
    };
    inflater.push(bytes, true);
    if (inflater.err) fail('archiveDamaged', { file: name });
    return [{ name: name.replace(/\.gz$/i, ''), bytes: concatenate(chunks) }];
  }

  async #unzip(zip: NamedBytes): Promise<NamedBytes[]> {
    const { ZipReader, Uint8ArrayReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
    const options = { useWebWorkers: false, checkCrc32: true, strictness: 'tolerant' } as const;
    const wanted = [];
    let isOffice = false;
    for await (const entry of new ZipReader(new Uint8ArrayReader(zip.bytes), options).getEntriesGenerator()) {
      const name = entry.filename.replaceAll('\\', '/');
      isOffice ||= OFFICE_PART.test(name);
      if (++this.#files > MAX_FILES) fail('archiveCrowded', { file: zip.name, limit: MAX_FILES });
      // The library holds each file to the size that the directory gives.
      this.#count(entry.uncompressedSize);
      if (!entry.directory) wanted.push({ name, entry });
    }

    const files: NamedBytes[] = [];
    for (const { name, entry } of wanted.filter(({ name }) => isOffice || !CLUTTER.test(name)))
      files.push({ name, bytes: new Uint8Array(await entry.arrayBuffer()) as Bytes });
    if (isSpreadsheet(files)) return [await sheetAsText(zip, files)];
    if (isOffice) fail('officeDocument', { file: zip.name });
    return files.map(({ name, bytes }) => ({ name: `${zip.name}/${name}`, bytes }));
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    checkSize(this.#bytes);
  }
}
