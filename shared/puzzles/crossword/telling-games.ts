// Which game a board is of, from as much of it as can be seen.
import { groupBy } from '../../collections.ts';
import { builtInTileSet } from '../../tiles/built-in.ts';
import { GAME_IDS, type GameId, LAYOUTS, scoringOf } from './games.ts';

/** Undefined for a square that a tile covers, or whose premium is otherwise not known. */
export type Premiums = (string | undefined)[];

/** A board has at least this many premiums in sight, and of two sorts. */
const MIN_PREMIUMS = 6;

export function isVaried(premiums: Premiums): boolean {
  const special = premiums.filter((premium) => premium && premium !== '.');
  return special.length >= MIN_PREMIUMS && special.length < premiums.length / 2 && new Set(special).size > 1;
}

/**
 * The game with that layout, or for any other layout the one whose English values agree best with the tiles. `premiums`
 * are row by row, and undefined where they can't be seen.
 */
export function gameShownBy(
  premiums: readonly (string | undefined)[],
  tiles: readonly { letter: string; value?: number }[],
): { game: GameId; layout: string } {
  const squaresOf = (id: GameId) => LAYOUTS[id].join('');
  const missesOf = (id: GameId) =>
    squaresOf(id).length === premiums.length
      ? premiums.filter((premium, cell) => premium && premium !== squaresOf(id)[cell]).length
      : Infinity;
  const misses = new Map(GAME_IDS.map((id) => [id, missesOf(id)]));
  const side = Math.sqrt(premiums.length);
  // A home-made board may have a slip or two.
  const nearest = GAME_IDS.find((id) => (misses.get(id) ?? Infinity) < side);

  const english = builtInTileSet('en');
  const wrongValuesIn = (game: GameId) => {
    const { values } = scoringOf({ game }, english);
    return tiles.filter(({ letter, value }) => value !== undefined && value !== values[letter.charCodeAt(0) - 65])
      .length;
  };
  const game = nearest ?? GAME_IDS.toSorted((a, b) => wrongValuesIn(a) - wrongValuesIn(b))[0];
  const isSymmetric = premiums.every((premium, cell) => !premium || (premiums.at(-1 - cell) ?? premium) === premium);
  const filled = premiums.map(
    (premium, cell) => premium ?? ((nearest ? squaresOf(nearest)[cell] : isSymmetric && premiums.at(-1 - cell)) || '.'),
  );
  return {
    game,
    layout: Array.from({ length: side }, (_, row) => filled.slice(row * side, (row + 1) * side).join('')).join('\n'),
  };
}

/** The layout of the game whose squares those colours paint, if there is one. */
export function layoutPaintedAs(colours: (string | undefined)[]): string[] | undefined {
  return Object.values(LAYOUTS)
    .map((rows) => [...rows.join('')])
    .find((layout) => isPaintedAs(colours, layout));
}

/** Whether each colour stands for one sort of square of the layout. */
function isPaintedAs(colours: (string | undefined)[], layout: string[]): boolean {
  if (colours.length !== layout.length) return false;
  const inSight = [...layout.keys()].filter((cell) => colours[cell] !== undefined);
  const groups = [...groupBy(inSight, (cell) => colours[cell]).values()];
  return (
    groups.length > 2 &&
    groups.length <= 8 &&
    groups.every((cells) => cells.every((cell) => layout[cell] === layout[cells[0]]))
  );
}

/** By custom, blues and greens are for letters and reds for words, and the darker of two is the triple. Colours are CSS's `rgb()`. */
export function premiumsByHue(colours: (string | undefined)[]): Premiums {
  const [, ...special] = [
    ...groupBy(
      colours.filter((colour) => colour !== undefined),
      (colour) => colour,
    ),
  ].sort(([, a], [, b]) => b.length - a.length);
  const rgbs = special.map(([colour]) => ({
    colour,
    rgb: (/rgba?\((.*?)\)/.exec(colour)?.[1] ?? '').split(',').map(Number),
  }));
  const lightness = ([red, green, blue]: number[]) => red + green + blue;
  const premiums = new Map<string | undefined, string | undefined>([[undefined, undefined]]);
  for (const [isWord, group] of groupBy(rgbs, ({ rgb: [red, green, blue] }) => red > Math.max(green, blue))) {
    if (group.length !== 2) return [];
    for (const [rank, { colour }] of group.sort((a, b) => lightness(b.rgb) - lightness(a.rgb)).entries())
      premiums.set(colour, (isWord ? 'DT' : 'dt')[rank]);
  }
  return colours.map((colour) => (premiums.has(colour) ? premiums.get(colour) : '.'));
}
