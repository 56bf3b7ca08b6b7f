// What is still held of the rack is a number with a bit for each of its slots.
import { BLANK, RACK_SIZE } from '../sizes';
import { ANY_TILE, bitOf } from './arcs';
import { numbersAt } from './memory';

export let whole = 0;
export let blanks = 0;
export let topValue = 0;
/** By tile, the slots that hold it. */
export const slots = numbersAt(memory.data(4 * BLANK));
/** By what is held, the tiles that it can lay. */
export const reach = numbersAt(memory.data(4 << RACK_SIZE));
/** By what is held, the sum of its values. */
export const worthHeld = numbersAt(memory.data(4 << RACK_SIZE));

export function clearRack(): void {
  whole = 0;
  blanks = 0;
  topValue = 0;
  memory.fill(changetype<usize>(slots), 0, 4 * BLANK);
}

export function addToRack(tile: i32, value: i32): void {
  const slot = whole + 1;
  if (tile === BLANK) blanks |= slot;
  else slots[tile] |= slot;
  const own = tile === BLANK ? ANY_TILE : 1 << bitOf(tile);
  for (let others = 0; others < slot; others++) {
    reach[others | slot] = reach[others] | own;
    worthHeld[others | slot] = worthHeld[others] + value;
  }
  topValue = max(topValue, value);
  whole |= slot;
}

/** What is held once the tile is laid, with a blank only if it must be. It is unchanged if the tile can't be laid. */
export function without(held: i32, tile: i32): i32 {
  const own = held & slots[tile];
  const free = select(own, held & blanks, own !== 0);
  return held ^ (free & -free);
}
