// From a file's bytes to its lines of text.
import { excerpt, fail } from '../errors.ts';
import { checkWordCount, MAX_WORDS } from '../limits.ts';
import type { NamedBytes } from './listing.ts';

/** Other code pages can't be told from these in a short list, so they have to be named. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];
const HEAD_LENGTH = 1 << 16;
const BYTE_ORDER_MARKS: Record<string, string> = { '239,187': 'utf-8', '255,254': 'utf-16le', '254,255': 'utf-16be' };

async function encodingOf(bytes: Uint8Array): Promise<string> {
  // Only bytes beyond ASCII tell, and in a sorted list the first may come long after the library has stopped looking.
  let first = 0;
  while (first < bytes.length && bytes[first] > 0 && bytes[first] < 128) first++;
  if (first === bytes.length) return 'utf-8';
  const start = Math.max(0, first - 1000) & ~1;
  const { detect } = await import('jschardet');
  const { encoding } = detect(bytes.subarray(start), { detectEncodings: ENCODINGS });
  return encoding?.toLowerCase().replace(/-(?=[lb]e$)/, '') ?? 'utf-8';
}

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    return fail('unknownEncoding', { encoding: excerpt(encoding) });
  }
}

/** `chosen` is for a file with no byte-order mark. Lines come back ended by \n or \r\n. */
export async function decodeText({ name, bytes }: NamedBytes, chosen?: string) {
  const encoding = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()] ?? chosen ?? (await encodingOf(bytes));
  const decoder = decoderFor(encoding);
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  const text = decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  checkIsText(text.slice(0, HEAD_LENGTH), name);
  if (text.length > MAX_WORDS)
    for (let lines = 1, ends = /\r\n|[\n\r\u0085\u2028\u2029]/g; ends.test(text); ) checkWordCount(lines++);
  return { text: text.replace(/\r(?!\n)|[\u0085\u2028\u2029]/g, '\n'), encoding };
}

function checkIsText(head: string, file: string): void {
  if (head.startsWith('version https://git-lfs.')) fail('notText_lfs', { file });
  if (/^\s*(<!--[^>]*>\s*)?<(!doctype html|html|head|body|meta)\b/i.test(head)) fail('notText_webPage', { file });
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file from text
  const controls = head.match(/[\0-\x08\x0e-\x19\x1b-\x1f]/g)?.length ?? 0;
  if (controls > Math.max(4, head.length / 100) || /^\s*(%PDF-|\{\\rtf|<\?xml|<!doctype)/i.test(head))
    fail('notText', { file });
}
