import { excerpt, fail } from '../../shared/errors.ts';
import { concatenate } from '../../shared/formats/bytes.ts';
import { checkSize } from '../../shared/limits.ts';
import type { SentFile } from '../../shared/protocol/messages.ts';
import type { NamedBytes } from '../../shared/wordlist/listing.ts';

/** The files that one client has sent in chunks. A compile uses them up. */
export class Uploads {
  readonly #uploads = new Map<string, { chunks: Uint8Array[]; length: number }>();
  #total = 0;

  /** Returns the upload's length so far. One that passes the limit is dropped whole, so that no part gets compiled. */
  append(id: string, chunk: Uint8Array): number {
    const upload = this.#uploads.get(id) ?? { chunks: [], length: 0 };
    this.#drop(id);
    checkSize(this.#total + upload.length + chunk.length);
    upload.chunks.push(chunk);
    upload.length += chunk.length;
    this.#uploads.set(id, upload);
    this.#total += upload.length;
    return upload.length;
  }

  /** The bytes have a buffer of their own, which can be handed to a worker without copying. */
  take(file: SentFile): NamedBytes {
    const { name } = file;
    if ('text' in file) return { name, bytes: new TextEncoder().encode(file.text) };
    if ('data' in file) return { name, bytes: new Uint8Array(Buffer.from(file.data, 'base64')) };
    const upload =
      this.#uploads.get(file.upload) ??
      fail('rpcBadParams', { entry: excerpt(file.upload), reason: 'there is no such upload' });
    this.#drop(file.upload);
    return { name, bytes: concatenate(upload.chunks) };
  }

  clear(): void {
    this.#uploads.clear();
    this.#total = 0;
  }

  #drop(id: string): void {
    this.#total -= this.#uploads.get(id)?.length ?? 0;
    this.#uploads.delete(id);
  }
}
