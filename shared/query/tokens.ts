import { excerpt, fail } from '../errors.ts';
import type { TileSet } from '../tiles/tile-set.ts';

export const ANY_TILE = -1;
export const ANY_TILES = -2;

const MAX_QUERY_CHARACTERS = 256;
const WILDCARDS = new Map([
  ['?', ANY_TILE],
  ['*', ANY_TILES],
]);

/** Tiles, and those of the wildcards that are allowed. A space parts letters that would otherwise be one tile. */
export function tokensOf(text: string, tileSet: TileSet, allowed: '' | '?' | '?*'): number[] {
  if (text.length > MAX_QUERY_CHARACTERS) fail('queryTooLong', { limit: MAX_QUERY_CHARACTERS });
  return (text.match(/[?*]|[^?*\s]+/g) ?? []).flatMap((part) => {
    const tokens = WILDCARDS.has(part) && allowed.includes(part) ? WILDCARDS.get(part) : tileSet.encode(part);
    return tokens ?? fail('queryNotLetters', { text: excerpt(part) });
  });
}
