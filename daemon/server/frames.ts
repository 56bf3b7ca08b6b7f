import * as v from 'valibot';
import { type Problem, problem } from '../../shared/errors.ts';
import { MAX_MESSAGE_BYTES } from '../../shared/protocol/messages.ts';

const IdSchema = v.union([v.string(), v.number()]);
const CallSchema = v.object({
  jsonrpc: v.literal('2.0'),
  method: v.string(),
  id: v.optional(v.nullable(IdSchema)),
  params: v.optional(v.unknown()),
});
const HasIdSchema = v.object({ id: IdSchema });

/** vscode-jsonrpc's own notifications. It would throw on one without the parameters that it expects. */
const isUnsafeToPassOn = ({ method, id, params }: v.InferOutput<typeof CallSchema>) =>
  id === undefined && method.startsWith('$/') && !(method === '$/cancelRequest' && v.is(HasIdSchema, params));

/** Many language clients write null for a method that takes nothing. */
const hasStructuredParams = ({ method, params }: v.InferOutput<typeof CallSchema>) =>
  params === null
    ? ['shutdown', 'exit', 'dictionary/list'].includes(method)
    : params === undefined || typeof params === 'object';

export type Frame = { message?: v.InferOutput<typeof CallSchema> } | { refusal: Problem; id: string | number | null };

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
  if (call.success && !hasStructuredParams(call.output))
    return {
      refusal: problem('rpcInvalid', { reason: 'params must be an object or an array' }),
      id: call.output.id ?? null,
    };
  if (call.success) return { message: isUnsafeToPassOn(call.output) ? undefined : call.output };
  const reason = Array.isArray(json.output) ? 'batches are not supported' : 'it needs "jsonrpc": "2.0" and a method';
  return { refusal: problem('rpcInvalid', { reason }), id: v.is(HasIdSchema, json.output) ? json.output.id : null };
}
