import type { Dictionary } from '../dawg/dictionary.ts';
import { fail } from '../errors.ts';
import { MAX_WORD_TILES } from '../limits.ts';
import { ANY_TILE, type Matcher, type Page, type QueryOptions, query, tokensOf } from './walk.ts';

export interface AnagramOptions extends QueryOptions {
  /** Also finds the words that use only part of the rack. */
  partial?: boolean;
}

export interface Anagram {
  word: string;
  /** The tiles that blanks stood for. */
  blanks: string[];
  /** Blanks score nothing. */
  points: number;
}

type Rack = readonly number[];

/** The words that a rack spells, with `?` as a blank. Those of the most tiles come first, and then tile order. */
export async function findAnagrams(
  dictionary: Dictionary,
  letters: string,
  options: AnagramOptions = {},
): Promise<Page<Anagram>> {
  const { tileSet } = dictionary;
  const rack = tokensOf(letters, tileSet, '?');
  if (rack.length === 0) fail('queryEmpty', {});
  const spare = Array.from({ length: options.partial ? rack.length : 1 }, (_, left) => left);
  const matchers = spare
    .filter((left) => rack.length - left <= MAX_WORD_TILES)
    .map(
      (left): Matcher<Rack> => ({
        start: rack,
        // Blanks rule nothing out, so without this each length would walk the whole dictionary.
        minTiles: options.partial ? rack.length - left : undefined,
        step: (rest, tile) => (rest.length > left ? (without(rest, tile) ?? without(rest, ANY_TILE)) : undefined),
        accepts: (rest) => rest.length === left,
      }),
    );

  function describe(tiles: readonly number[]): Anagram {
    const anagram: Anagram = { word: tileSet.decode(tiles), blanks: [], points: 0 };
    let rest: Rack = rack;
    for (const tile of tiles) {
      const taken = without(rest, tile);
      if (taken) anagram.points += tileSet.letters[tile].points;
      else anagram.blanks.push(tileSet.letters[tile].text);
      rest = taken ?? rest;
    }
    return anagram;
  }
  return query(dictionary, matchers, describe, options);
}

function without(rack: Rack, tile: number): Rack | undefined {
  const index = rack.indexOf(tile);
  return index === -1 ? undefined : rack.toSpliced(index, 1);
}
