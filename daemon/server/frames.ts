import * as v from 'valibot';
import type { Message } from 'vscode-jsonrpc';
import { type Problem, problem } from '../../shared/errors.ts';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/messages.ts';

const IdSchema = v.union([v.string(), v.number()]);
const CallSchema = v.object({
  jsonrpc: v.literal('2.0'),
  method: v.string(),
  id: v.optional(IdSchema),
  params: v.optional(v.unknown()),
});
const HasIdSchema = v.object({ id: IdSchema });

/** vscode-jsonrpc's own notifications. It would throw on one without the parameters that it expects. */
const isUnsafeToPassOn = ({ method, id, params }: v.InferOutput<typeof CallSchema>) =>
  id === undefined && method.startsWith('$/') && !(method === '$/cancelRequest' && v.is(HasIdSchema, params));

export type Frame = { message?: Message } | { refusal: Problem; id: string | number | null };

/** A request or a notification, or else what to answer. */
export function readFrame(data: Buffer, isBinary: boolean): Frame {
  if (data.length > MAX_MESSAGE_BYTES) {
    // Most clients write the id first, and it lets them match the error to the request.
    const [, number, text] = /^\s*\{[^{]*?"id"\s*:\s*(?:(\d+)|"([\w-]*)")/.exec(data.toString('utf8', 0, 200)) ?? [];
    return {
      refusal: problem('rpcTooLarge', { limitMb: MAX_MESSAGE_BYTES >> 20 }),
      id: number ? Number(number) : (text ?? null),
    };
  }
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), isBinary ? undefined : data.toString());
  if (!json.success) return { refusal: problem('rpcNotJson', {}), id: null };
  const call = v.safeParse(CallSchema, json.output);
  if (call.success) return { message: isUnsafeToPassOn(call.output) ? undefined : call.output };
  const reason = Array.isArray(json.output) ? 'batches are not supported' : 'it needs "jsonrpc": "2.0" and a method';
  return { refusal: problem('rpcInvalid', { reason }), id: v.is(HasIdSchema, json.output) ? json.output.id : null };
}
