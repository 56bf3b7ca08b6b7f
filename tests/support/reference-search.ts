/**
 * The rules as docs/solving.md states them, with no cleverness. Words and cells are arrays of tiles, and a blocked
 * cell is null. It lists every candidate in the order in which it is examined, and then applies the step limit.
 */
export function referenceSearch(words, grid, { alphabet, minLength, maxSteps }) {
  const columns = grid[0].length;
  const cells = grid.flat(1);
  const keys = words.map((tiles) => `${tiles.join(' ')} `);
  const touch = (a, b) =>
    a !== b &&
    Math.abs((a % columns) - (b % columns)) <= 1 &&
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) <= 1;

  function* candidatesAfter(path) {
    for (const cell of cells.keys()) {
      if (path.length > 0 && !touch(path.at(-1), cell)) continue;
      const longer = [...path, cell];
      const tiles = cells[cell] && !path.includes(cell) ? longer.flatMap((each) => cells[each]) : undefined;
      const isPrefix = tiles && keys.some((key) => key.startsWith(`${tiles.join(' ')} `));
      yield { path: longer, tiles: isPrefix && keys.includes(`${tiles.join(' ')} `) ? tiles : undefined };
      if (isPrefix) yield* candidatesAfter(longer);
    }
  }

  const all = [...candidatesAfter([])];
  const examined = all.slice(0, maxSteps || undefined);
  const lettersIn = (tiles) => [...tiles.join('')].length;
  const orderOf = (tiles) => String.fromCharCode(...tiles.map((tile) => alphabet.indexOf(tile)));
  const found = examined
    .filter(({ tiles }) => tiles && lettersIn(tiles) >= minLength)
    .filter(({ tiles }, index, hits) => hits.findIndex((hit) => orderOf(hit.tiles) === orderOf(tiles)) === index)
    .sort((a, b) => lettersIn(b.tiles) - lettersIn(a.tiles) || (orderOf(a.tiles) < orderOf(b.tiles) ? -1 : 1));
  return {
    rows: grid.length,
    columns,
    words: found.map(({ tiles, path }) => ({ word: tiles.join(''), path })),
    steps: examined.length,
    complete: examined.length === all.length,
  };
}
