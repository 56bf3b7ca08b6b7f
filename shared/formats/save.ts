import type { Dictionary } from '../dawg/dictionary.ts';
import { excerpt, fail } from '../errors.ts';
import { type Bytes, gzip } from './bytes.ts';
import { writeDawg } from './dawg-file.ts';
import { writeNodeTable } from './node-table.ts';

const WRITERS = {
  dawg: writeDawg,
  fastdico: (dictionary: Dictionary) => gzip(writeNodeTable(dictionary, 1)),
  'fastdico-int32': (dictionary: Dictionary) => gzip(writeNodeTable(dictionary, 4)),
};

export type DictionaryFormat = keyof typeof WRITERS;

export interface SaveOptions {
  /** `dawg` by default. */
  format?: DictionaryFormat;
}

/** The part of a Node stream that is needed. */
interface NodeWritable {
  write(chunk: Uint8Array, done: (error?: Error | null) => void): unknown;
}

/** The bytes of a dictionary's file. */
export async function saveDictionary(dictionary: Dictionary, { format = 'dawg' }: SaveOptions = {}): Promise<Bytes> {
  if (!Object.hasOwn(WRITERS, format))
    fail('unknownFormat', { format: excerpt(format), choices: Object.keys(WRITERS).join(', ') });
  return WRITERS[format](dictionary);
}

/** Writes a dictionary's file to a web stream or a Node stream, and leaves the stream open. */
export async function writeDictionary(
  dictionary: Dictionary,
  stream: WritableStream<Uint8Array> | NodeWritable,
  options?: SaveOptions,
): Promise<void> {
  const bytes = await saveDictionary(dictionary, options);
  if ('getWriter' in stream) {
    const writer = stream.getWriter();
    await writer.write(bytes).finally(() => writer.releaseLock());
  } else
    await new Promise<void>((resolve, reject) => stream.write(bytes, (error) => (error ? reject(error) : resolve())));
}
