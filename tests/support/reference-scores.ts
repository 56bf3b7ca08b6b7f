// Bonuses, special tiles and swaps as docs/solving.md states them, with no cleverness. It knows only A, D, Q and U.

export const SCORED_GAMES = {
  'word-blitz': {
    values: { A: 1, D: 2, Q: 10, U: 1 },
    score: (points, letters) => points + Math.round(letters ** 1.35),
  },
  ruzzle: {
    values: { A: 1, D: 2, Q: 10, U: 2 },
    score: (points, letters) => points + (letters > 4 ? 5 * (letters - 4) : 0),
  },
  'boggle-with-friends': {
    values: { A: 1, D: 2, Q: 10, U: 2, QU: 10 },
    loneQ: 'QU',
    score: (points, _, cells) => points + ({ 5: 3, 6: 6 }[cells] ?? 0),
  },
  spellcast: { values: { A: 1, D: 3, Q: 8, U: 4 }, score: (points, letters) => points + (letters > 5 ? 10 : 0) },
  wordament: {
    values: { A: 2, D: 3, Q: 8, U: 4 },
    minLength: 3,
    score: (points, letters) => Math.floor(points * ({ 5: 1.5, 6: 2 }[letters] ?? 1)),
  },
};

const FACTORS = { D: 2, T: 3 };

/** Every way to trace each word, with starts and neighbours in the order of the cells. */
export function everyScoredPath(words, { cells, columns }, rules, maxSwaps) {
  const { values, score, loneQ = 'Q', minLength = 2 } = SCORED_GAMES[rules];
  const worth = (text) => values[text] ?? [...text].reduce((sum, letter) => sum + values[letter], 0);
  const touch = (a, b) =>
    Math.abs((a % columns) - (b % columns)) < 2 && Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) < 2;

  function usesOf(cell) {
    const [shown, ...marks] = cells[cell].toUpperCase().split(':');
    if (shown === '.') return [];
    const factor = (kind) =>
      marks.filter((mark) => mark[1] === kind).reduce((_, [times]) => FACTORS[times] ?? Number(times), 1);
    const own = marks.find((mark) => /^\d+$/.test(mark));
    const faces =
      shown === '?'
        ? [...'ADQU']
        : shown
            .replace('-', '')
            .split('|')
            .map((face) => (face === 'Q' ? loneQ : face));
    const use = (text, value, more) => ({ cell, text, points: value * factor('L'), factor: factor('W'), ...more });
    const swapsTo = [...'ADQU'].filter((letter) => letter !== (shown === 'Q' ? loneQ : shown));
    return [
      ...faces.map((text) =>
        use(text, Number(own ?? (shown === '?' ? 0 : worth(text))), {
          isPrefix: shown.endsWith('-'),
          isSuffix: shown.startsWith('-'),
        }),
      ),
      ...swapsTo.map((text) => use(text, worth(text), { isSwap: true })),
    ];
  }

  function* waysAfter(uses) {
    const word = uses.map(({ text }) => text).join('');
    const swaps = uses.filter(({ isSwap }) => isSwap).map(({ cell, text }) => ({ cell, letter: text }));
    if (swaps.length > maxSwaps || !words.some((each) => each.startsWith(word))) return;
    if (words.includes(word) && word.length >= minLength) {
      const points =
        uses.reduce((sum, use) => sum + use.points, 0) * uses.reduce((product, use) => product * use.factor, 1);
      yield { word, path: uses.map(({ cell }) => cell), score: score(points, word.length, uses.length), swaps };
    }
    if (uses.at(-1)?.isSuffix) return;
    for (const cell of cells.keys()) {
      if (uses.some((use) => use.cell === cell) || !touch(cell, uses.at(-1)?.cell ?? cell)) continue;
      for (const use of usesOf(cell)) if (!use.isPrefix || uses.length === 0) yield* waysAfter([...uses, use]);
    }
  }
  return [...waysAfter([])];
}
