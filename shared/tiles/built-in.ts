import { excerpt, fail } from '../errors.ts';
import { type Tile, TileSet } from './tile-set.ts';

interface Row {
  language: string;
  /** Each tile as text:count:points, in alphabetical order. The figures are those of each language's tile game. */
  tiles: string;
  vowels: string;
  folds?: Record<string, string>;
}

const ROWS: Record<string, Row> = {
  en: {
    language: 'en',
    vowels: 'AEIOU',
    tiles: `A:9:1 B:2:3 C:2:3 D:4:2 E:12:1 F:2:4 G:3:2 H:2:4 I:9:1 J:1:8 K:1:5 L:4:1 M:2:3 N:6:1 O:8:1 P:2:3 Q:1:10
      R:6:1 S:4:1 T:6:1 U:4:1 V:2:4 W:2:4 X:1:8 Y:2:4 Z:1:10`,
  },
};

const BLANK: Tile = { text: '?', kind: 'blank', points: 0, count: 2 };

export const BUILT_IN_TILE_SETS: readonly string[] = Object.keys(ROWS);

export function builtInTileSet(id: string): TileSet {
  if (!Object.hasOwn(ROWS, id)) fail('unknownTileSet', { id: excerpt(id), choices: BUILT_IN_TILE_SETS.join(', ') });
  const { language, tiles, vowels, folds } = ROWS[id];
  const letters = tiles.split(/\s+/).map((entry): Tile => {
    const [text, count, points] = entry.split(':');
    const kind = [...vowels].includes(text) ? 'vowel' : 'consonant';
    return { text, kind, points: Number(points), count: Number(count) };
  });
  return new TileSet({ name: id, language, tiles: [...letters, BLANK], ...(folds && { folds }) });
}
