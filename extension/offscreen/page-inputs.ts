import { splitBoard } from '../../shared/board/board-text.ts';
import { isValidBoard } from '../../shared/board/repairs.ts';
import { RULES } from '../../shared/board/rules.ts';
import type { Inputs, Reading } from '../messaging/session.ts';
import type { CatalogEntry } from './catalog.ts';
import type { SettingValues } from './settings.ts';

/** What a session may know of the world outside it. */
export interface Context {
  /** Never empty: the default dictionary comes first. */
  readonly dictionaries: readonly CatalogEntry[];
  readonly settings: Pick<SettingValues, 'sites' | 'dictionary'>;
}

/** A dictionary that has since been deleted gives way to the default one. */
export function entryFor({ dictionaries }: Context, id: string): CatalogEntry {
  return dictionaries.find((entry) => entry.id === id) ?? dictionaries[0];
}

/** The user's choices for the site come first, then what is known of the site, then the defaults. */
export function inputsForPage(
  reading: Reading,
  board: string,
  context: Context,
): { inputs: Inputs; switchedToFree: boolean } {
  const site = context.settings.sites.find((each) => each.site === reading.site);
  const { id, tileSet } = entryFor(context, site?.dictionary ?? context.settings.dictionary);
  const wanted = site?.rules ?? reading.rules ?? 'standard';
  const switchedToFree = !isValidBoard(board, tileSet, wanted) && isValidBoard(board, tileSet, 'free');
  const rules = switchedToFree ? 'free' : wanted;
  return {
    inputs: { board, rules, minLength: site?.minLength ?? RULES[rules].minLength, dictionary: id },
    switchedToFree,
  };
}

/** Whether a board is the one that was read, corrections and all, and not one typed in its place. */
export function isCorrectionOf(board: string, read: string): boolean {
  const cells = splitBoard(board.toUpperCase());
  const readCells = splitBoard(read.toUpperCase());
  const kept = readCells.flatMap((row, r) => row.filter((cell, c) => cells[r]?.[c] === cell));
  return kept.length * 2 >= readCells.flat().length;
}
