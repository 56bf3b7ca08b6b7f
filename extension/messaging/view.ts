import * as v from 'valibot';
import { count } from '../../shared/schemas.ts';

const CellFilterSchema = v.object({ cell: count, mode: v.picklist(['starts', 'through']) });
export type CellFilter = v.InferOutput<typeof CellFilterSchema>;

export const SORTS = ['length', 'score', 'alphabet'] as const;

/** How a session's words are narrowed and sorted. Null, which unlike undefined survives JSON, turns a filter off. */
export const ViewSchema = v.object({
  text: v.pipe(v.string(), v.maxLength(100)),
  length: v.nullable(count),
  cell: v.nullable(CellFilterSchema),
  commonOnly: v.boolean(),
  sort: v.picklist(SORTS),
});
export type View = v.InferOutput<typeof ViewSchema>;

/** The filters that mean nothing on another board. */
export const NO_BOARD_FILTERS = { text: '', length: null, cell: null } satisfies Partial<View>;
export const PLAIN_VIEW: View = { ...NO_BOARD_FILTERS, commonOnly: false, sort: 'length' };
