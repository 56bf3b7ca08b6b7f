import { BUNDLED } from '../../shared/bundled.ts';
import { builtInTileSet } from '../../shared/tiles/built-in.ts';
import type { TileSet } from '../../shared/tiles/tile-set.ts';

/** What is known of a dictionary without loading it. */
export interface CatalogEntry {
  readonly id: string;
  readonly name: string;
  readonly tileSet: TileSet;
}

export const BUNDLED_ENTRIES: readonly CatalogEntry[] = BUNDLED.map(({ id, name, tiles }) => ({
  id,
  name,
  tileSet: builtInTileSet(tiles),
}));
