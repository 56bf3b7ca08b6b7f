// The four kinds of tile file. See docs/dictionaries.md.
import * as v from 'valibot';
import { excerpt, fail, type Problem, problem } from '../errors.ts';
import { type ByteSource, readAll } from '../formats/bytes.ts';
import { checkSize } from '../limits.ts';
import { decodeText } from '../wordlist/decode.ts';
import { looksLikeJson, parseJson } from '../wordlist/json-list.ts';
import { nameAfter } from '../wordlist/name-after.ts';
import { isLanguageTag, parseTileData, tileSetFrom, wholeNumber } from './schema.ts';
import type { Tile, TileSet, TileSetDefinition } from './tile-set.ts';
import { tilesInTable } from './tile-table.ts';

export interface TileFileOptions {
  /** The file's name, for messages and for a set that has no name of its own. */
  name?: string;
  /** Which set to take from a FastDico file that holds several. By default, the first. */
  set?: string;
  onWarning?(warning: Problem): void;
}

const MAX_MEGABYTES = 1;

const FastDicoSchema = v.object({
  Name: v.nullish(v.string()),
  Letters: v.array(
    v.object({
      Letter: wholeNumber(255),
      Char: v.string(),
      IsVowel: v.boolean(),
      TotalLetters: wholeNumber(1_000_000),
      Points: wholeNumber(1_000_000),
      IsJoker: v.nullish(v.boolean()),
    }),
  ),
});

/** Reads a tile file of Dawgle, FastDico, Macondo, MAGPIE or wolges, which it tells apart by content. */
export async function readTileFile(source: ByteSource, options: TileFileOptions = {}): Promise<TileSet> {
  const { name = 'tiles' } = options;
  const bytes = await readAll(source, (length) => checkSize(length, MAX_MEGABYTES));
  const { text } = await decodeText({ name, bytes });
  if (!looksLikeJson(text)) return withCapitals(definitionOf(nameAfter(name), await tilesInTable(text, name)));

  const json = parseJson(text, name);
  const data = Array.isArray(json) ? chooseSet(json, name, options) : json;
  if (!v.is(v.object({ Letters: v.unknown() }), data)) return withCapitals(tileSetFrom(data).definition);
  const { Name, Letters } = parseTileData(FastDicoSchema, data);
  const tiles = Letters.map(({ Letter, Char, IsVowel, TotalLetters, Points, IsJoker }): Tile => {
    const kind = IsJoker || Char === '?' ? 'blank' : IsVowel ? 'vowel' : 'consonant';
    return { text: Char, kind, points: Points, count: TotalLetters, byte: Letter };
  });
  return withCapitals(definitionOf(Name || nameAfter(name), tiles));
}

function chooseSet(sets: unknown[], file: string, { set, onWarning }: TileFileOptions): unknown {
  const names = sets.map((each, index) => (v.is(v.object({ Name: v.string() }), each) ? each.Name : `${index + 1}`));
  const choices = names.slice(0, 20).map(excerpt).join(', ');
  if (set === undefined && sets.length > 1) onWarning?.(problem('tileSetChoice', { file, choices }));
  const index = set === undefined ? 0 : names.findIndex((each) => each.toLowerCase() === set.toLowerCase());
  return index === -1
    ? fail('tileSetInvalid', { entry: `#${excerpt(set ?? '')}`, reason: `its sets are ${choices}` })
    : sets[index];
}

/** Other programs' files don't state a language. It matters to case only in Turkish, which its İ gives away. */
function definitionOf(name: string, tiles: Tile[]): TileSetDefinition {
  const named = name.length === 2 && isLanguageTag(name.toLowerCase()) ? name.toLowerCase() : 'und';
  return { name, language: tiles.some(({ text }) => text === 'İ' || text === 'ı') ? 'tr' : named, tiles };
}

function withCapitals(definition: TileSetDefinition): TileSet {
  const capitals = (text: string) => text.replaceAll('ß', 'ẞ').toLocaleUpperCase(definition.language);
  const tiles = definition.tiles.map((tile) => ({ ...tile, text: capitals(tile.text) }));
  const folds =
    definition.folds &&
    Object.fromEntries(Object.entries(definition.folds).map(([from, to]) => [from.normalize(), capitals(to)]));
  return tileSetFrom({ ...definition, tiles, ...(folds && { folds }) });
}
