import * as v from 'valibot';
import { fail } from '../errors.ts';
import { isName } from '../limits.ts';
import { describeIssue } from '../schemas.ts';
import { TileSet } from './tile-set.ts';

export const wholeNumber = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));

const TileSchema = v.pipe(
  v.object({
    text: v.pipe(
      v.string(),
      v.regex(/^[^\s\p{Cc}]{1,8}$/u, 'a tile is 1 to 8 characters, with no space'),
      v.normalize(),
    ),
    kind: v.picklist(['vowel', 'consonant', 'blank']),
    points: wholeNumber(1_000_000),
    count: wholeNumber(1_000_000),
    byte: v.optional(wholeNumber(254)),
  }),
  v.check(
    ({ text, kind }) => kind === 'blank' || !/[.?*/]/.test(text),
    'a letter cannot hold . ? * or /, which have a meaning in boards and queries',
  ),
);

export const TileSetSchema = v.object({
  name: v.pipe(v.string(), v.check(isName, 'a name is 1 to 100 characters')),
  language: v.pipe(v.string(), v.check(isLanguageTag, 'a language is a tag such as en or pt-BR')),
  tiles: v.pipe(v.array(TileSchema), v.maxLength(256)),
  folds: v.optional(v.record(v.string(), v.pipe(v.string(), v.maxLength(8), v.normalize()))),
});

/** Checks that outside data is a tile set. */
export function tileSetFrom(data: unknown): TileSet {
  return new TileSet(parseTileData(TileSetSchema, data));
}

export function parseTileData<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  return fail('tileSetInvalid', describeIssue(result.issues[0]));
}

export function isLanguageTag(tag: string): boolean {
  return /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(tag);
}
