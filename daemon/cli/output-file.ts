import { statSync } from 'node:fs';
import { fail } from '../../shared/errors.ts';
import { writeAtomically } from '../files.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** An interruption waits for the write, so that it leaves no temporary file. */
export async function saveOutput(path: string, content: Uint8Array): Promise<void> {
  let received: NodeJS.Signals | undefined;
  const defer = (signal: NodeJS.Signals) => {
    received = signal;
  };
  for (const signal of SIGNALS) process.on(signal, defer);
  try {
    await writeAtomically(path, content);
  } finally {
    for (const signal of SIGNALS) process.off(signal, defer);
    if (received) process.kill(process.pid, received);
  }
}

/** A dictionary may be rebuilt in place, but a word list can't be had back from one. */
export function checkIsNoInput(output: string, inputs: readonly string[]): void {
  const identityOf = (path: string) => {
    try {
      const { dev, ino } = statSync(path, { bigint: true });
      return `${dev} ${ino}`;
    } catch {
      // Reading or writing it will say what is wrong.
      return undefined;
    }
  };
  const target = output.endsWith('.dawg') ? undefined : identityOf(output);
  if (target && inputs.some((input) => identityOf(input) === target)) fail('outputIsInput', { path: output });
}
