import { splitBoard } from '../../shared/board/board-text.ts';
import { isValidBoard } from '../../shared/puzzles/paths/repairs.ts';
import { RULES } from '../../shared/puzzles/paths/rules.ts';
import type { Inputs, Reading } from '../messaging/session.ts';
import { type Context, entryFor } from './context.ts';
import type { CatalogEntry } from './dictionaries/catalog.ts';
import { settingsOfSite } from './storage/settings.ts';

export function offeredBoard({ boards, preferred = 0 }: Reading): string {
  return boards[preferred] ?? boards[0];
}

/** The user's choices for the site come first, then what is known of the site, then the defaults. */
export function inputsForPage(
  reading: Reading,
  read: string,
  context: Context,
  dictionary?: string,
): { inputs: Inputs; switchedToFree: boolean } {
  const board = context.boards.correctionOf(read) ?? read;
  const site = settingsOfSite(context.settings, reading.site);
  const chosen = context.dictionaries.find(({ id }) => id === (dictionary ?? site?.dictionary));
  const { id, tileSet } = chosen ?? dictionaryFor(reading.language, context);
  const wanted = site?.rules ?? reading.rules ?? 'standard';
  const switchedToFree = !isValidBoard(board, tileSet, wanted) && isValidBoard(board, tileSet, 'free');
  const rules = switchedToFree ? 'free' : wanted;
  return {
    inputs: { board, rules, minLength: site?.minLength ?? RULES[rules].minLength, dictionary: id },
    switchedToFree,
  };
}

/** The user's last choice serves unless the page is in another language that has a dictionary. */
function dictionaryFor(pageLanguage: string, context: Context): CatalogEntry {
  const primary = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  const last = entryFor(context, context.settings.dictionary);
  const speaksIt = ({ tileSet }: CatalogEntry) => primary(tileSet.definition.language) === primary(pageLanguage);
  return [last, ...context.dictionaries].find(speaksIt) ?? last;
}

/** Whether a board is the one that was read, corrections and all, and not one typed in its place. */
export function isCorrectionOf(board: string, read: string): boolean {
  const cells = splitBoard(board.toUpperCase());
  const readCells = splitBoard(read.toUpperCase());
  const kept = readCells.flatMap((row, r) => row.filter((cell, c) => cells[r]?.[c] === cell));
  return kept.length * 2 >= readCells.flat().length;
}
