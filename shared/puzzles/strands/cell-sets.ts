// Sets of a board's cells, each as two masks, since a board has more cells than JavaScript's bit operations have bits.

export interface CellSet {
  readonly low: number;
  readonly high: number;
}

const HALF = 26;
/** A set of so many still has a key that is an exact number. */
export const MAX_CELLS = 2 * HALF;

export const NO_CELLS: CellSet = { low: 0, high: 0 };

export function setOf(cells: Iterable<number>): CellSet {
  let low = 0;
  let high = 0;
  for (const cell of cells) {
    if (cell < HALF) low |= 1 << cell;
    else high |= 1 << (cell - HALF);
  }
  return { low, high };
}

export function cellsIn(set: CellSet): number[] {
  const cells: number[] = [];
  for (let rest = set.low; rest !== 0; rest &= rest - 1) cells.push(lowestBit(rest));
  for (let rest = set.high; rest !== 0; rest &= rest - 1) cells.push(HALF + lowestBit(rest));
  return cells;
}

const lowestBit = (mask: number) => 31 - Math.clz32(mask & -mask);

/** The set must have one. */
export const firstOf = ({ low, high }: CellSet) => (low === 0 ? HALF + lowestBit(high) : lowestBit(low));
export const overlap = (a: CellSet, b: CellSet) => ((a.low & b.low) | (a.high & b.high)) !== 0;
export const holds = (outer: CellSet, inner: CellSet) => ((inner.low & ~outer.low) | (inner.high & ~outer.high)) === 0;
export const union = (a: CellSet, b: CellSet): CellSet => ({ low: a.low | b.low, high: a.high | b.high });
export const less = (a: CellSet, b: CellSet): CellSet => ({ low: a.low & ~b.low, high: a.high & ~b.high });
export const keyOfSet = ({ low, high }: CellSet) => high * 2 ** HALF + low;
