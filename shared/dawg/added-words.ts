import { MAX_WORD_TILES } from '../limits.ts';
import { runInSlices, type SliceOptions } from '../slices.ts';
import { buildGraph } from './builder.ts';
import { Dictionary } from './dictionary.ts';
import { WordBuffer } from './word-buffer.ts';

/** A small dictionary of the user's own words that the main one lacks. Undefined if there are none. */
export async function addedWordsFor(
  dictionary: Dictionary,
  words: readonly string[],
  { signal }: SliceOptions,
): Promise<Dictionary | undefined> {
  const buffer = new WordBuffer();
  for (const word of words) {
    // An update of the dictionary may have brought the word in, or changed the tiles.
    const tiles = dictionary.has(word) ? undefined : dictionary.tileSet.encode(word);
    if (tiles?.length && tiles.length <= MAX_WORD_TILES) buffer.add(tiles);
  }
  if (buffer.count === 0) return undefined;
  return new Dictionary('added', dictionary.tileSet, await runInSlices(buildGraph(buffer), { signal }));
}
