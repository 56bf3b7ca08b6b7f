import { once } from 'node:events';

const CHUNK_CHARACTERS = 1 << 16;

/** Writes to stdout no faster than the reader takes it, so that millions of lines need no memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(chunk);
}

export function printJson(value: unknown): Promise<void> {
  return printLines([JSON.stringify(value)]);
}

/** Reports and errors quote file names and content, which must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

export function warn(message: string): void {
  process.stderr.write(`dawgle: ${printable(message)}\n`);
}
