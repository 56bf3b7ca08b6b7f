// Which game a board is of, from as much of it as can be seen.
import { builtInTileSet } from '../../tiles/built-in.ts';
import { GAME_IDS, type GameId, LAYOUTS, scoringOf } from './games.ts';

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
