// The rack of the search. What is still held of it is a number with a bit for each of its slots.
import { bitOf, NO_BIT } from '../../../dawg/arc-table.ts';
import { MAX_TILES } from '../../../limits.ts';
import { RACK_SIZE } from '../games.ts';
import { BLANK } from '../tile-text.ts';

export const ANY_TILE = ~(1 << NO_BIT);

export const rack = { whole: 0, blanks: 0, topValue: 0 };
/** By tile, the slots that hold it. */
export const slots = new Int32Array(MAX_TILES);
/** By what is held, the tiles that it can lay, as a mask of the arc table. */
export const reach = new Int32Array(1 << RACK_SIZE);

/** By what is held, the sum of its values. */
export const worthHeld = new Int32Array(1 << RACK_SIZE);

export function loadRack(tiles: readonly number[], values: readonly number[]): void {
  rack.topValue = 0;
  rack.whole = (1 << tiles.length) - 1;
  rack.blanks = 0;
  slots.fill(0);
  for (let slot = 0; slot < tiles.length; slot++) {
    const tile = tiles[slot];
    if (tile === BLANK) rack.blanks |= 1 << slot;
    else slots[tile] |= 1 << slot;
    const own = tile === BLANK ? ANY_TILE : 1 << bitOf(tile);
    const value = tile === BLANK ? 0 : values[tile];
    rack.topValue = Math.max(rack.topValue, value);
    for (let others = 0; others < 1 << slot; others++) {
      reach[others | (1 << slot)] = reach[others] | own;
      worthHeld[others | (1 << slot)] = worthHeld[others] + value;
    }
  }
}

export function tilesHeld(tiles: readonly number[], held: number): number[] {
  const kept: number[] = [];
  for (let slot = 0; slot < tiles.length; slot++) if (held & (1 << slot)) kept.push(tiles[slot]);
  return kept;
}
