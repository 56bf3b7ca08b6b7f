// The outer layer of a .dawg file: a gzip member whose extra field says what it holds. See docs/dawg-format.md.
import { DawgleError, fail } from '../errors.ts';
import { checkSize } from '../limits.ts';
import { type Bytes, concatenate, gunzip, gzip, startsWith, viewOf } from './bytes.ts';
import { crc32 } from './crc32.ts';

const FORMAT_VERSION = 1;

const GZIP_HEADER_WITH_EXTRA_AND_CRC = [0x1f, 0x8b, 8, 0b110, 0, 0, 0, 0, 0, 0xff];
const EXTRA_FIELD = [20, 0, ...new TextEncoder().encode('DG'), 16, 0];
const MAGIC = [...GZIP_HEADER_WITH_EXTRA_AND_CRC, ...EXTRA_FIELD, ...new TextEncoder().encode('DAWGLE')];

const VERSION_AT = 22;
const FILE_LENGTH_AT = 24;
const PAYLOAD_LENGTH_AT = 28;
const HEADER_CRC_AT = 32;
const HEADER_LENGTH = 34;
const PLAIN_GZIP_HEADER_LENGTH = 10;

export function damaged(detail: string): never {
  return fail('dictionaryDamaged', { detail });
}

export function isDawgFile(bytes: Uint8Array): boolean {
  return startsWith(bytes, MAGIC);
}

/** Also true of one that is cut short within its magic number. */
export function mayBeDawgFile(bytes: Uint8Array): boolean {
  return startsWith(bytes, MAGIC.slice(0, bytes.length));
}

export async function seal(payload: Bytes): Promise<Bytes> {
  checkSize(payload.length);
  const body = (await gzip(payload)).subarray(PLAIN_GZIP_HEADER_LENGTH);
  const file = concatenate([new Uint8Array(HEADER_LENGTH), body]);
  const view = viewOf(file);
  file.set(MAGIC);
  view.setUint16(VERSION_AT, FORMAT_VERSION, true);
  view.setUint32(FILE_LENGTH_AT, file.length, true);
  view.setUint32(PAYLOAD_LENGTH_AT, payload.length, true);
  view.setUint16(HEADER_CRC_AT, headerCrc(file), true);
  return file;
}

export async function unseal(file: Bytes): Promise<Bytes> {
  if (!mayBeDawgFile(file)) fail('notADictionary', {});
  if (file.length < HEADER_LENGTH) fail('dictionaryTruncated', { actual: file.length });
  const view = viewOf(file);
  if (view.getUint16(HEADER_CRC_AT, true) !== headerCrc(file)) damaged('the header checksum is wrong');

  const version = view.getUint16(VERSION_AT, true);
  if (version > FORMAT_VERSION) fail('dictionaryTooNew', { version, supported: FORMAT_VERSION });
  const fileLength = view.getUint32(FILE_LENGTH_AT, true);
  if (file.length < fileLength) fail('dictionaryTruncated', { actual: file.length });
  if (file.length > fileLength) damaged('there is data after its end');

  const payloadLength = view.getUint32(PAYLOAD_LENGTH_AT, true);
  checkSize(payloadLength);
  const payload = await gunzip(file, (length) => {
    if (length > payloadLength) damaged('it holds more than its header says');
  }).catch((error) => {
    if (error instanceof DawgleError && error.code === 'compressionDamaged') damaged('the checksum is wrong');
    throw error;
  });
  if (payload.length < payloadLength) damaged('it holds less than its header says');
  return payload;
}

/** The low half of the CRC-32, as gzip defines it. The version and lengths are trusted only once it matches. */
function headerCrc(file: Uint8Array): number {
  return crc32(file.subarray(0, HEADER_CRC_AT)) & 0xffff;
}
