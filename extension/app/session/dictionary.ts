// Which dictionary a puzzle is solved with.
import { MAX_BOARD_CHARACTERS } from '../../../shared/board/board.ts';
import { splitBoard } from '../../../shared/board/board-text.ts';
import { lettersIn } from '../../../shared/board/marks.ts';
import { commonnessPath, isBundled, primaryLanguageOf } from '../../../shared/bundled.ts';
import { kindOf, type Sketch } from '../../../shared/puzzles/kinds.ts';
import { languageOf } from '../../../shared/tiles/language.ts';
import type { SavedPuzzle } from '../api/saved-puzzle.ts';
import { type CatalogEntry, entryFor } from '../dictionaries/catalog.ts';
import { settingsOfSite } from '../storage/settings.ts';
import type { Shared } from './state.ts';

export function dictionaryOf({ inputs, usualDictionary }: SavedPuzzle, { dictionaries }: Shared): CatalogEntry {
  return (
    dictionaries.find(({ id }) => id === inputs.dictionary) ?? proposedFor(inputs.puzzle, usualDictionary, dictionaries)
  );
}

/** The usual one, unless the puzzle is in another language. The user's own dictionary is never swapped for a bundled one. */
export function proposedFor(sketch: Sketch, usual: string, dictionaries: readonly CatalogEntry[]): CatalogEntry {
  const wanted = kindOf(sketch).wordsWanted?.(sketch);
  const entry = speaking(wanted?.language ?? '', usual, dictionaries);
  return wanted && isBundled(entry.id) ? entryFor(dictionaries, wanted.bundledFor(entry.id)) : entry;
}

/** For a page, the last choice on any page serves, unless this one is in another language that has a dictionary. */
export function dictionaryOn(site: string, pageLanguage: string, { dictionaries, settings }: Shared): CatalogEntry {
  const chosen = settingsOfSite(settings, site)?.dictionary;
  return dictionaries.find(({ id }) => id === chosen) ?? speaking(pageLanguage, settings.pageDictionary, dictionaries);
}

/** For each language but `own`'s, the dictionary that a puzzle in it would start with. */
export function inOtherLanguages(
  own: CatalogEntry,
  usual: string,
  dictionaries: readonly CatalogEntry[],
): CatalogEntry[] {
  return dictionaries.filter((entry) => {
    const language = languageOf(entry.tileSet);
    return !speaks(own, language) && speaking(language, usual, dictionaries) === entry;
  });
}

/** Folding would hide a misfit, as when Ñ is solved as N, so letters are compared as they are written. */
export function betterDictionary(
  board: string,
  current: CatalogEntry,
  { dictionaries }: Shared,
): CatalogEntry | undefined {
  const cells = [
    ...new Set(
      splitBoard(board.slice(0, MAX_BOARD_CHARACTERS))
        .flat()
        .flatMap((cell) => lettersIn(cell).match(/[\p{L}\p{M}·]+/gu) ?? []),
    ),
  ];
  const fits = ({ tileSet }: CatalogEntry) => cells.every((cell) => tileSet.split(tileSet.folding.capitalise(cell)));
  // Whoever has added German means that by an Ä, and not the Swedish that came with Dawgle.
  const fitting = fits(current) ? [] : dictionaries.filter(fits);
  return fitting.find((entry) => !isBundled(entry.id)) ?? fitting[0];
}

export function speaks({ tileSet }: CatalogEntry, language: string): boolean {
  return (
    primaryLanguageOf(tileSet.definition.language) === primaryLanguageOf(language) || languageOf(tileSet) === language
  );
}

function speaking(language: string, usual: string, dictionaries: readonly CatalogEntry[]): CatalogEntry {
  const first = entryFor(dictionaries, usual);
  return (language && [first, ...dictionaries].find((entry) => speaks(entry, language))) || first;
}

export function hasCommonness({ tileSet }: CatalogEntry): boolean {
  return commonnessPath(tileSet.definition.language) !== undefined;
}
