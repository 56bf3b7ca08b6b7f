import { excerpt, fail, type Problem, problem } from '../errors.ts';
import { startsWith } from '../formats/bytes.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import type { NamedBytes } from './listing.ts';

export interface Decoded {
  text: string;
  encoding: string;
  warning?: Problem;
}

const MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };
const WESTERN = 'windows-1252';
const HEAD_LENGTH = 1 << 16;

function decodeAs(encoding: string, bytes: Uint8Array): string {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding);
  } catch {
    return fail('unknownEncoding', { encoding: excerpt(encoding) });
  }
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1.
  return decoder.encoding === WESTERN ? decoder.decode(bytes, { stream: true }) : decoder.decode(bytes);
}

/** A byte-order mark decides, then the user's choice, and only then a guess. Lines come back ended by \n or \r\n. */
export function decodeText({ name, bytes }: NamedBytes, chosen?: string, tileSet?: TileSet): Decoded {
  const marked = Object.entries(MARKS).find(([, mark]) => startsWith(bytes, mark))?.[0];
  const encoding = marked ?? chosen ?? unmarkedUtf16(bytes);
  const decoded = encoding ? { text: decodeAs(encoding, bytes), encoding } : utf8OrWestern({ name, bytes }, tileSet);
  const head = decoded.text.slice(0, HEAD_LENGTH);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file from text
  const controls = head.match(/[\0-\x08\x0e-\x19\x1b-\x1f]/g)?.length ?? 0;
  if (controls > Math.max(4, head.length / 100) || /^\s*(%PDF-|\{\\rtf|<(\?xml|!doctype|html))/i.test(head))
    fail('notText', { file: name });
  const text = /\r(?!\n)|[\u0085\u2028\u2029]/.test(decoded.text)
    ? decoded.text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    : decoded.text;
  return { ...decoded, text };
}

/** In UTF-16, line ends and Latin letters put zeros on one side of each pair of bytes. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const zeros = [0, 0];
  const length = Math.min(bytes.length, HEAD_LENGTH);
  for (let index = 0; index < length; index++) if (bytes[index] === 0) zeros[index & 1]++;
  if (bytes.length % 2 === 1 || Math.max(...zeros) <= Math.max(1, length / 100, 8 * Math.min(...zeros)))
    return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function utf8OrWestern({ name, bytes }: NamedBytes, tileSet?: TileSet): Decoded {
  const utf8 = decodeAs('utf-8', bytes);
  // A few damaged lines don't make a UTF-8 file something else. They are skipped and reported.
  if (
    !utf8.includes('\ufffd') ||
    countIn(utf8, /[^\p{ASCII}\ufffd]/gu) >= countIn(utf8, /\ufffd/g) ||
    bytes.includes(0)
  ) {
    return { text: utf8, encoding: 'utf-8' };
  }
  const text = decodeAs(WESTERN, bytes);
  if (!couldBeWestern(text, tileSet)) fail('encodingUnclear', { file: name });
  return { text, encoding: WESTERN, warning: problem('encodingGuessed', { file: name }) };
}

/** Any bytes decode as Windows-1252, and folding would then make plausible words of another code page's letters. */
function couldBeWestern(text: string, tileSet?: TileSet): boolean {
  const western = decodeAs(
    WESTERN,
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  const tiles = tileSet?.letters.map((tile) => tile.text).join('') ?? '';
  const foreign = countIn(text, /\P{ASCII}/gu);
  const misplaced = countIn(text, /(?<=\p{Ll})(?!\p{ASCII})\p{Lu}|[^\p{ASCII}\p{L}\s·‘’“”–—…«»•°€£]/gu);
  const inRuns = countIn(text, /\P{ASCII}(?=\P{ASCII}{2})/gu);
  return (
    [...tiles].every((letter) => western.includes(letter)) && misplaced <= foreign * 0.3 && inRuns <= foreign * 0.15
  );
}

function countIn(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}
