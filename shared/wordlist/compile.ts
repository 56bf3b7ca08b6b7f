import { buildGraph } from '../dawg/builder.ts';
import { Dictionary } from '../dawg/dictionary.ts';
import { WordBuffer } from '../dawg/word-buffer.ts';
import { excerpt, fail } from '../errors.ts';
import { checkName, MAX_WORD_TILES } from '../limits.ts';
import { runInSlices } from '../slices.ts';
import type { TileSet } from '../tiles/tile-set.ts';

export interface Compiled {
  dictionary: Dictionary;
  skipped: string[];
}

export async function compileWords(words: Iterable<string>, tileSet: TileSet, name: string): Promise<Compiled> {
  checkName(name);
  const buffer = new WordBuffer();
  const skipped: string[] = [];
  for (const word of words) {
    const tiles = tileSet.encode(word);
    if (tiles?.length && tiles.length <= MAX_WORD_TILES) buffer.add(tiles);
    else skipped.push(word);
  }
  if (buffer.count === 0 && skipped.length === 0) fail('listEmpty', {});
  if (buffer.count === 0) fail('listUnusable', { tileSet: tileSet.definition.name, example: excerpt(skipped[0]) });
  return { dictionary: new Dictionary(name, tileSet, await runInSlices(buildGraph(buffer))), skipped };
}
