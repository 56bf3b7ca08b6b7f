import { excerpt, fail } from '../../shared/errors.ts';
import { MAX_WORD_TILES } from '../../shared/limits.ts';
import type { MyWords } from '../messaging/words.ts';
import type { CatalogEntry } from './dictionaries/catalog.ts';
import { myWordsIn, type Settings } from './storage/settings.ts';

const MAX_MY_WORDS = 20_000;

/** Puts a word on one of a dictionary's lists, or on neither. The change holds at once, and the promise is its saving. */
export function markWord(
  settings: Settings,
  { id, tileSet }: CatalogEntry,
  written: string,
  list: keyof MyWords | null,
): Promise<void> {
  const tiles = list && written.length <= 4 * MAX_WORD_TILES ? tileSet.encode(written.trim()) : undefined;
  if (list && (!tiles?.length || tiles.length > MAX_WORD_TILES)) fail('queryNotLetters', { text: excerpt(written) });
  const word = tiles ? tileSet.decode(tiles) : written;
  const before = myWordsIn(settings.values, id);
  const lists = {
    hidden: before.hidden.filter((each) => each !== word),
    added: before.added.filter((each) => each !== word),
  };
  if (list && lists[list].push(word) > MAX_MY_WORDS) fail('tooManyWords', { limit: MAX_MY_WORDS });
  return settings.setMyWords(id, lists);
}
