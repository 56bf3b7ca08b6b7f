import type { BoardMemory } from './board-memory.ts';
import type { CatalogEntry } from './dictionaries/catalog.ts';
import type { SettingValues } from './storage/settings.ts';

/** What a session may know of the world outside it. */
export interface Context {
  /** Never empty: the default dictionary comes first. */
  readonly dictionaries: readonly CatalogEntry[];
  readonly settings: Readonly<SettingValues>;
  readonly boards: Pick<BoardMemory, 'marksOn' | 'correctionOf' | 'settledOn'>;
  /** Undefined until a session first asks for them. */
  readonly commonWords?: ReadonlySet<string>;
}

/** A dictionary that has since been deleted gives way to the default one. */
export function entryFor({ dictionaries }: Pick<Context, 'dictionaries'>, id: string): CatalogEntry {
  return dictionaries.find((entry) => entry.id === id) ?? dictionaries[0];
}
