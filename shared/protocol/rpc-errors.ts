// Dawgle's errors as JSON-RPC errors: a number for the kind, and the problem itself as the data.
import * as v from 'valibot';
import { ResponseError } from 'vscode-jsonrpc';
import { DawgleError, type ErrorCode, englishMessage, type Problem, problem } from '../errors.ts';
import { ProblemSchema } from './messages.ts';

/** Those below -32000 are JSON-RPC's and the language server protocol's own. */
const NUMBERS: Partial<Record<ErrorCode, number>> = {
  rpcNotJson: -32700,
  rpcInvalid: -32600,
  rpcUnknownMethod: -32601,
  rpcBadParams: -32602,
  internal: -32603,
  fileUnwritable: -32603,
  rpcNotInitialized: -32002,
  cancelled: -32800,
  rpcChanged: -32801,
  rpcVersion: 1,
  rpcTooLarge: 2,
  queueFull: 3,
  notStored: 4,
};
const REQUEST_FAILED = -32803;

export function toRpcError(fault: Problem): ResponseError<Problem> {
  return new ResponseError(NUMBERS[fault.code] ?? REQUEST_FAILED, englishMessage(fault), fault);
}

/** vscode-jsonrpc's own errors, which have no data, all mean that the connection has gone. */
export function fromRpcError(error: unknown): DawgleError {
  if (!(error instanceof ResponseError) || error.data === undefined) return new DawgleError(problem('daemonGone', {}));
  const known = v.safeParse(ProblemSchema, error.data);
  return new DawgleError(known.success ? known.output : problem('internal', { reason: error.message }));
}
