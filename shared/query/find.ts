import type { Dictionary } from '../dawg/dictionary.ts';
import { fail } from '../errors.ts';
import { ANY_TILE, ANY_TILES, type Matcher, type Page, type QueryOptions, query, tokensOf } from './walk.ts';

export interface FindOptions extends QueryOptions {
  prefix?: string;
  suffix?: string;
}

export interface Match {
  word: string;
}

/** The words that match the whole of a pattern, in tile order. `?` is one tile, and `*` is any number of them. */
export async function findWords(
  dictionary: Dictionary,
  pattern: string,
  options: FindOptions = {},
): Promise<Page<Match>> {
  const { tileSet } = dictionary;
  const tokens = tokensOf(pattern, tileSet, '?*');
  if (tokens.length === 0) fail('queryEmpty', {});
  const [prefix, suffix] = [options.prefix, options.suffix].map((text = '') => tokensOf(text, tileSet, ''));
  const { start, step, isMatch } = automatonOf(tokens, tileSet.letters.length);
  const standsAt = (part: number[], tiles: readonly number[], at: number) =>
    part.every((tile, index) => tiles[at + index] === tile);
  const matcher: Matcher<bigint> = {
    start,
    step,
    accepts: (state, tiles) =>
      isMatch(state) && standsAt(prefix, tiles, 0) && standsAt(suffix, tiles, tiles.length - suffix.length),
  };
  return query(dictionary, [matcher], (tiles) => ({ word: tileSet.decode(tiles) }), options);
}

/**
 * Follows every way of matching at once, so stars cause no backtracking and no word is reached twice. Bit n of a
 * state says that the first n tokens, not counting stars, can have been matched.
 */
function automatonOf(tokens: readonly number[], tileCount: number) {
  const advancing = new Array<bigint>(tileCount).fill(0n);
  let staying = 0n;
  let bit = 1n;
  for (const token of tokens) {
    if (token === ANY_TILES) {
      staying |= bit;
      continue;
    }
    for (let tile = 0; tile < tileCount; tile++) if (token === tile || token === ANY_TILE) advancing[tile] |= bit;
    bit <<= 1n;
  }
  return {
    start: 1n,
    step: (state: bigint, tile: number) => ((state & advancing[tile]) << 1n) | (state & staying) || undefined,
    isMatch: (state: bigint) => (state & bit) !== 0n,
  };
}
