// What a view can tell its session. Everything here crosses as JSON.
import * as v from 'valibot';
import { ORDER_NAMES } from '../../shared/puzzles/kind.ts';
import type { Puzzle } from '../../shared/puzzles/kinds.ts';
import { count } from '../../shared/schemas.ts';
import { type Inputs, type OwnOrigin, type Reading, ReadingSchema } from './origin.ts';

/** How a session's answers are narrowed and sorted. Null, which unlike undefined survives JSON, turns a choice off. */
const ViewSchema = v.object({
  text: v.pipe(v.string(), v.maxLength(100)),
  length: v.nullable(count),
  cell: v.nullable(v.object({ cell: count, mode: v.picklist(['starts', 'through']) })),
  commonOnly: v.boolean(),
  order: v.nullable(v.picklist(ORDER_NAMES)),
});
export type View = v.InferOutput<typeof ViewSchema>;

/** Without one, the event is for the selected answer. That suits keys, which can come faster than snapshots. */
const id = v.optional(v.string());
const offset = v.pipe(v.number(), v.integer());

/** All that a content script may ask for. */
export const PanelEventSchema = v.variant('type', [
  /** The page's board. It is shown unless it is the one that was read last. */
  v.object({ type: v.literal('read'), reading: ReadingSchema }),
  v.object({ type: v.literal('solve'), toTheEnd: v.optional(v.boolean()) }),
  v.object({ type: v.literal('cancel') }),
  v.object({ type: v.literal('select'), id: v.string() }),
  v.object({ type: v.literal('move'), by: offset }),
  v.object({ type: v.literal('turnPage'), by: offset }),
  v.object({ type: v.literal('toggleTick'), id }),
  v.object({ type: v.literal('tickAndAdvance'), id }),
  v.object({ type: v.literal('reveal'), id }),
  v.object({ type: v.literal('hide'), id: v.string() }),
  v.object({ type: v.literal('undoHide') }),
  v.object({ type: v.literal('view'), change: v.partial(ViewSchema) }),
  /** From a panel it holds for that panel only. From the extension's own pages it is the setting. */
  v.object({ type: v.literal('hints'), isOn: v.boolean() }),
  v.object({ type: v.literal('retryStorage') }),
]);
export type PanelEvent = v.InferOutput<typeof PanelEventSchema>;

export interface Edit {
  puzzle?: Partial<Puzzle>;
  dictionary?: string;
}

export type SessionEvent =
  | PanelEvent
  | ({ type: 'edit' } & Edit)
  /** Unlike `read`, it always shows the board. An image comes with the dictionary whose letters were looked for. */
  | { type: 'show'; reading: Reading; dictionary?: string }
  | { type: 'bringBack'; from: OwnOrigin }
  /** Puts a new offscreen document's session where a lost one was. */
  | { type: 'resume'; inputs: Inputs }
  /** Answers doubts about an image's cells: by cell, what it really holds. */
  | { type: 'settle'; cells: Record<number, string> }
  | { type: 'showAlways'; site: string; isOn: boolean }
  | { type: 'reset' };
