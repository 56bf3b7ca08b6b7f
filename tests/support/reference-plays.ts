// Every legal play, by trying each order of each part of the rack on each square. A board is rows of tiles, with null
// for an empty square, and a tile is { text, isBlank }.

const factorOf = (marks, premium) => marks.indexOf(premium) + 2;

function* layings(rack, alphabet, laid = []) {
  if (laid.length > 0) yield laid;
  for (const held of new Set(rack)) {
    const rest = rack.toSpliced(rack.indexOf(held), 1);
    for (const text of held === '?' ? alphabet : [held])
      yield* layings(rest, alphabet, [...laid, { text, isBlank: held === '?' }]);
  }
}

/** All the runs of two tiles or more, as lists of [row, column]. */
function runsOn(board) {
  const rows = board.map((row, r) => row.map((_, c) => [r, c]));
  return [...rows, ...rows[0].map((_, c) => rows.map((row) => row[c]))].flatMap((line) => {
    const runs = [[]];
    for (const [r, c] of line) board[r][c] ? runs.at(-1).push([r, c]) : runs.push([]);
    return runs.filter((run) => run.length > 1);
  });
}

/** By its new tiles, as in "7:A 8:b", each play's score. */
export function referencePlays({ board, rack, words, alphabet, layout, pointsOf, bingo }) {
  const [height, width] = [board.length, board[0].length];
  const isOpening = board.flat().every((tile) => !tile);
  const connects = ([r, c]) =>
    isOpening
      ? r === height >> 1 && c === width >> 1
      : board[r - 1]?.[c] || board[r + 1]?.[c] || board[r][c - 1] || board[r][c + 1];
  const found = new Map();
  for (const tiles of layings(rack, alphabet)) {
    for (let cell = 0; cell < height * width; cell++) {
      for (const [down, right] of [
        [0, 1],
        [1, 0],
      ]) {
        const places = [];
        for (let [r, c] = [Math.floor(cell / width), cell % width]; r < height && c < width; r += down, c += right)
          if (!board[r][c] && places.length < tiles.length) places.push([r, c]);
        if (places.length < tiles.length || !places.some(connects)) continue;
        const after = board.map((row) => [...row]);
        for (const [index, [r, c]] of places.entries()) after[r][c] = tiles[index];
        const made = runsOn(after).filter((run) => run.some(([r, c]) => !board[r][c]));
        if (made.length === 0 || !made.every((run) => words.has(run.map(([r, c]) => after[r][c].text).join(''))))
          continue;
        const scores = made.map((run) => {
          const premiums = run.map(([r, c]) => (board[r][c] ? '.' : layout[r][c]));
          const values = run.map(([r, c], i) =>
            after[r][c].isBlank ? 0 : pointsOf(after[r][c].text) * factorOf('dtq', premiums[i]),
          );
          return premiums.reduce(
            (total, premium) => total * factorOf('DTQ', premium),
            values.reduce((a, b) => a + b),
          );
        });
        const key = places.map(([r, c]) => `${r * width + c}:${written(after[r][c])}`).join(' ');
        found.set(
          key,
          scores.reduce((a, b) => a + b, tiles.length === 7 ? bingo : 0),
        );
      }
    }
  }
  return found;
}

export const written = (tile) => (tile ? (tile.isBlank ? tile.text.toLowerCase() : tile.text) : '.');
