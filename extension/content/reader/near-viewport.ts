const RUN_LENGTH = 8;
/** In pixels: enough for the far end of the largest board, when its near end is in view. */
const MAX_DISTANCE = 4000;

/**
 * All the items or, if there are over `limit`, those near the viewport, in their order. Measuring is the slow part
 * of reading a huge page. Neighbours in a document are mostly neighbours on the screen, so each run of them is judged
 * by its two ends.
 */
export function nearViewport<Item>(items: Item[], limit: number, elementOf: (item: Item) => Element): Item[] {
  if (items.length <= limit) return items;
  const distances = Array.from({ length: Math.ceil(items.length / RUN_LENGTH) + 1 }, (_, run) => {
    const { top, height } = elementOf(items[Math.min(run * RUN_LENGTH, items.length - 1)]).getBoundingClientRect();
    return height === 0 ? Number.MAX_VALUE : Math.abs(top - innerHeight / 2);
  });
  return distances
    .slice(1)
    .map((end, run) => ({ start: run * RUN_LENGTH, distance: Math.min(distances[run], end) }))
    .filter(({ distance }) => distance < MAX_DISTANCE)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, limit / RUN_LENGTH)
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start }) => items.slice(start, start + RUN_LENGTH));
}
