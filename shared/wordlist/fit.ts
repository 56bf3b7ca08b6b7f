// Whether a list's letters suit its encoding and its tile set. Folding makes plausible words of the wrong ones.
import { primaryLanguageOf } from '../bundled.ts';
import { excerpt, fail, problem } from '../errors.ts';
import { BUILT_IN_TILE_SETS, builtInTileSet } from '../tiles/built-in.ts';
import { type Listing, type ReadContext, shareOf } from './listing.ts';
import type { FileReport } from './report.ts';

const isAccented = (word: string) => /(?!\p{ASCII})\p{L}/u.test(word);
/** An accented letter of UTF-8, seen through Windows-1252: Ã© for é. */
const GARBLED = /[Â-ÅÐÑ][\u0080-\u00bfŒœŠšŸŽžƒˆ˜–-›€™]/;
/** Three accents running, or a capital one after a small letter. */
const UNWESTERN = /\P{ASCII}{3}|\p{Ll}(?!\p{ASCII})\p{Lu}/u;

/** For an encoding that the user has not named. */
export function checkEncoding({ encoding, sample, shape }: Listing, { file, tileSet, warn }: ReadContext): void {
  if (shape === 'hunspell') return;
  const accented = sample.filter(isAccented);
  const garbled = accented.find((word) => GARBLED.test(word));
  if (garbled && shareOf(accented, (word) => GARBLED.test(word)) > 0.5)
    fail('encodingUnclear_garbled', { file, example: excerpt(garbled) });
  if (encoding !== 'windows-1252') return;
  // Any bytes decode as that, so another code page shows only in what they spell.
  const hasOtherTiles = tileSet.letters.some(({ text }) => /[^\p{ASCII}\u00a0-\u00ffŒŠŽŸẞ]/u.test(text));
  if (hasOtherTiles || shareOf(accented, (word) => UNWESTERN.test(word)) > 0.3) fail('encodingUnclear', { file });
  warn(problem('encodingGuessed', { file }));
}

/** By built-in tile set, the accents that its language writes. */
const ACCENTS = {
  de: 'äöüßé',
  sv: 'åäöé',
  es: 'áéíóúüñ',
  fr: 'àâçéèêëîïôùûüœ',
  it: 'àèéìòù',
  nl: 'ĳëïéèöü',
  ca: 'àçèéíïòóúü',
  tr: 'çğıöşüâî',
  pl: 'ąćęłńóśźż',
};

/** The built-in tile set of the language that the file declares, or else that its name or its accents show. */
function tilesFor({ language, sample }: Listing, { file, tileSet }: ReadContext): string | undefined {
  const named = language ?? /(?:^|[\\/])(?:dictionary-)?([a-z]{2})(?:[_-]\w+|[\\/]index)?\.dic$/.exec(file)?.[1];
  if (named) return BUILT_IN_TILE_SETS.find((id) => id === primaryLanguageOf(named));
  const accented = sample.filter(isAccented);
  if (accented.length < Math.max(2, sample.length * 0.03)) return undefined;
  const letters = [...accented.join('').normalize().toLowerCase()].filter(isAccented);
  const shares = Object.entries(ACCENTS).map(([id, accents]) => ({
    id,
    share: shareOf(letters, (letter) => accents.includes(letter)),
    // Of two that cover the letters, the likelier is the one with fewer accents that never came.
    seen: shareOf([...accents], (accent) => letters.includes(accent)),
  }));
  const able = shares.filter(({ share }) => share >= 0.95).sort((a, b) => b.seen - a.seen);
  const current = primaryLanguageOf(tileSet.definition.language);
  // One accent, such as the é of loan words, tells no language.
  if (able.some(({ id }) => id === current) || (able.length > 2 && new Set(letters).size < 2)) return undefined;
  return able[0]?.id;
}

/** The tile set to propose in place of the chosen one, with a warning if that one loses some of the file's letters. */
export function suggestTiles(listing: Listing, context: ReadContext): string | undefined {
  const { file, tileSet, warn } = context;
  const id = tilesFor(listing, context);
  if (!id || id === primaryLanguageOf(tileSet.definition.language)) return undefined;
  const text = listing.sample.join('').normalize().toUpperCase();
  const lost = builtInTileSet(id)
    .letters.map((tile) => tile.text)
    .filter(
      (letter) => isAccented(letter) && text.includes(letter) && !tileSet.letters.some((own) => own.text === letter),
    );
  if (lost.length > 0)
    warn(problem('lettersFolded', { file, tileSet: tileSet.definition.name, letters: lost.join(' '), id }));
  return id;
}

export function wasLeftOut({ skipped }: FileReport): boolean {
  return skipped.some(({ reason }) => reason === 'excluded' || reason === 'capitalised');
}

/** A file that hardly fits the tile set has most likely been given the wrong one. */
export function checkFit(report: FileReport, { file, tileSet, warn }: ReadContext): void {
  const misfits = report.skipped.find(({ reason }) => reason === 'character');
  const [example] = (misfits ?? report.skipped.find(({ reason }) => reason !== 'heading'))?.examples ?? [];
  const names = { file, tileSet: tileSet.definition.name };
  if (wasLeftOut(report) && report.words === 0) return;
  if (report.words === 0 && example) fail('listUnusable', { ...names, line: example.line, example: example.text });
  if (report.words === 0 && !report.isExclusion) warn(problem('listEmpty', { file }));
  // Hunspell's elided and hyphenated forms can outnumber its words.
  if (misfits && misfits.count > Math.max(2, report.words / 2) && report.shape !== 'hunspell')
    warn(problem('manySkipped', { ...names, count: misfits.count }));
}
