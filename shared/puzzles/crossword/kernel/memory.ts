// Tables of a fixed size lie in static memory. The rest is claimed in turn from the heap: the arcs, which stay, and
// then each search's stems and plays, which the next search writes over.

const PAGE_BITS: usize = 16;

export let top: usize = (__heap_base + 7) & ~7;

/** Room for so many rows, right after the last that were claimed. It holds anything. */
export function claim<Row>(count: i32 = 1): Row {
  const start = top;
  top += (count as usize) * offsetof<Row>();
  const size = memory.size();
  if (((top >> PAGE_BITS) as i32) >= size && memory.grow(max(size >> 1, ((top >> PAGE_BITS) as i32) + 1 - size)) < 0)
    unreachable();
  return changetype<Row>(start);
}

export function releaseFrom(address: usize): void {
  top = address;
}

/** The row so many after another in a table of them. */
export function step<Row>(row: Row, count: i32 = 1): Row {
  return changetype<Row>(changetype<usize>(row) + (count as usize) * offsetof<Row>());
}

export function numbersAt(address: usize): StaticArray<i32> {
  return changetype<StaticArray<i32>>(address);
}
