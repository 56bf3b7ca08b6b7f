import * as v from 'valibot';

/** A whole number from 0: a count, an index or an offset. */
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
