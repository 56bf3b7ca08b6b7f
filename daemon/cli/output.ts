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

/** For warnings and errors. They quote file names and content, which must not steer the terminal. */
export function warn(message: string): void {
  process.stderr.write(`dawgle: ${message.replace(/[^\P{Cc}\n]/gu, '\uFFFD')}\n`);
}
