// The games as data, and what one of them comes to with a tile set.
import { BONUSES, type Bonus } from '../../board/marks.ts';
import { onceEach } from '../../collections.ts';
import { excerpt, fail } from '../../errors.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { MAX_SQUARES_ACROSS } from './sizes.ts';

/** Rows of squares. `d t q` multiply a letter by 2, 3 and 4, `D T Q` a word, and `.` is plain. */
export type Layout = readonly string[];

interface Game {
  bingo: number;
  /** The top left quarter, with the middle row and column. */
  quarter: string;
  /** The English tiles from A to Z, where they aren't the tile set's own. */
  values?: string;
  /** Likewise, and then the blanks. */
  counts?: string;
}

// The figures are from scrabble-solver, Macondo, wolges, Xanado, wordfeud-solver and CrossplayAgent.
const GAMES = {
  scrabble: { bingo: 50, quarter: 'T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D' },
  'super-scrabble': {
    bingo: 50,
    quarter: `Q..d...T..d .D..t...D.. ..D..q...D. d..T..d...T .t..D...t.. ..q..D...d. ...d..D...d T......D...
      .D..t...t.. ..D..d...d. d..T..d...D`,
    counts: '16 4 6 8 24 4 5 5 13 2 2 7 6 13 15 4 2 13 10 15 7 3 4 2 4 2 4',
  },
  'words-with-friends': {
    bingo: 35,
    quarter: '...T..t. ..d..D.. .d..d... T..t...D ..d...d. .D...t.. t...d... ...D....',
    values: '1 4 4 2 1 4 3 3 1 10 5 2 4 2 1 4 10 1 1 1 2 5 4 8 3 10',
    counts: '9 2 2 5 13 2 3 4 8 1 1 4 2 5 8 2 1 6 5 7 4 2 2 1 2 1 2',
  },
  wordfeud: {
    bingo: 40,
    quarter: 't...T..d .d...t.. ..D...d. ...t...D T...D.d. .t...t.. ..d.d... d..D....',
    values: '1 4 4 2 1 4 3 4 1 10 5 1 3 1 1 4 10 1 1 1 2 4 4 8 4 10',
    counts: '10 2 2 5 12 2 3 3 9 1 1 4 2 6 7 2 1 6 5 7 4 2 2 1 2 1 2',
  },
  crossplay: {
    bingo: 40,
    quarter: 't..T...d .D....t. ....d... T..d...D ..d..t.. ....t..d .t...... d..D.d..',
    values: '1 4 3 2 1 4 4 3 1 10 6 2 3 1 1 3 10 1 1 1 2 6 5 8 4 10',
    counts: '9 2 2 4 12 2 3 3 8 1 1 4 2 5 8 2 1 6 5 6 3 2 2 1 2 1 3',
  },
} satisfies Record<string, Game>;

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

const mirrored = <Item>(half: Item[]) => [...half, ...half.slice(0, -1).reverse()];

export const LAYOUTS = Object.fromEntries(
  GAME_IDS.map((id) => [id, mirrored(GAMES[id].quarter.split(/\s+/).map((row) => mirrored([...row]).join('')))]),
) as Record<GameId, string[]>;

/** All that decides a score. */
export interface Scoring {
  readonly layout: Layout;
  readonly bingo: number;
  /** By tile. */
  readonly values: readonly number[];
  /** By tile, and then the blanks. */
  readonly counts: readonly number[];
}

export interface GameOptions {
  /** `scrabble` by default, or `super-scrabble` for a board of its size. */
  game?: GameId;
  /** In place of the game's own: rows of `d t q D T Q .`, on lines or between slashes. */
  layout?: string;
  /** In place of the game's own bonus for using seven tiles. */
  bingo?: number;
}

export function gameOfSize(rows: number): GameId {
  return rows === LAYOUTS['super-scrabble'].length ? 'super-scrabble' : 'scrabble';
}

export function scoringOf({ game = 'scrabble', layout, bingo }: GameOptions, tileSet: TileSet): Scoring {
  if (!Object.hasOwn(GAMES, game)) fail('unknownGame', { id: excerpt(`${game}`), choices: GAME_IDS.join(', ') });
  if (bingo !== undefined && !(Number.isInteger(bingo) && bingo >= 0))
    fail('badCount', { name: 'bingo', value: excerpt(`${bingo}`) });
  const row: Game = GAMES[game];
  const { isEnglish, values, counts } = figuresOf(tileSet);
  const english = (figures?: string) => (isEnglish ? figures?.split(' ').map(Number) : undefined);
  return {
    layout: layout ? parseLayout(layout) : LAYOUTS[game],
    bingo: bingo ?? row.bingo,
    values: english(row.values) ?? values,
    counts: english(row.counts) ?? counts,
  };
}

const figuresOf = onceEach(({ letters, definition: { language, tiles } }: TileSet) => ({
  isEnglish: /^en\b/.test(language) && letters.map(({ text }) => text).join('') === 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  values: letters.map(({ points }) => points),
  counts: [...letters.map(({ count }) => count), tiles.find(({ kind }) => kind === 'blank')?.count ?? 0],
}));

function parseLayout(text: string): Layout {
  const rows = text.split(/[/\r\n]/).flatMap((row) => row.replace(/[\s,;|]/g, '') || []);
  if (Math.max(rows.length, rows[0]?.length) > MAX_SQUARES_ACROSS)
    fail('boardTooLarge', { rows: rows.length, columns: rows[0].length, max: MAX_SQUARES_ACROSS });
  const wrong = rows.findIndex((row) => row.length !== rows[0].length || /[^.dtqDTQ]/.test(row));
  if (wrong !== -1 || rows.length === 0) fail('badLayout', { row: Math.max(wrong, 0) + 1 });
  return rows;
}

/** By cell, what it multiplies a letter and a word by. */
export const factorsOf = onceEach((layout: Layout) => {
  const by = (marks: string) => Uint8Array.from(layout.join(''), (premium) => marks.indexOf(premium) + 2);
  return { ofLetter: by('dtq'), ofWord: by('DTQ') };
});

/** The premiums that BONUSES are, in their order. */
const PREMIUMS = 'dtqDTQ';

export const bonusOf = (premium: string): Bonus | undefined => BONUSES[PREMIUMS.indexOf(premium)];
export const premiumOf = (bonus: Bonus | null): string => (bonus ? PREMIUMS[BONUSES.indexOf(bonus)] : '.');

export interface CrosswordPuzzle {
  readonly kind: 'crossword';
  readonly board: string;
  readonly rack: string;
  /** It gives the tiles' values and the bingo. */
  readonly game: GameId;
  readonly layout: string;
  /** Only where a CGP line has set its own. */
  readonly bingo?: number;
}
