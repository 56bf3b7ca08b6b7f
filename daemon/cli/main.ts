#!/usr/bin/env node
import { CommanderError } from 'commander';
import { DawgleError, type ErrorCode, reasonOf } from '../../shared/errors.ts';
import { warn } from './output.ts';
import { program } from './program.ts';

const BAD_INPUT = 2;
const FAILURE = 1;
const NOT_THE_INPUTS_FAULT: readonly ErrorCode[] = [
  'fileUnwritable',
  'internal',
  'portBusy',
  'storeBusy',
  'cannotListen',
];

function report(error: unknown): number {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  warn(reasonOf(error));
  return error instanceof DawgleError && !NOT_THE_INPUTS_FAULT.includes(error.code) ? BAD_INPUT : FAILURE;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));
// With stderr closed there is nowhere left to complain.
process.stderr.on('error', () => {});
process.on('uncaughtException', (error) => process.exit(report(error)));

/** A board that starts with a suffix tile, as in `-ER A/G E`, would be taken for an option. */
const isBoard = (argument: string) => process.argv[2] === 'solve' && /^-\p{L}.*[\s/]/u.test(argument);

program.parseAsync(process.argv.map((argument) => (isBoard(argument) ? ` ${argument}` : argument))).catch((error) => {
  process.exitCode = report(error);
});
