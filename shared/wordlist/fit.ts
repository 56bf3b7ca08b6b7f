// Whether a list's letters suit its tile set. Folding makes plausible words of the wrong ones.
import { primaryLanguageOf } from '../bundled.ts';
import { fail, problem } from '../errors.ts';
import { BUILT_IN_TILE_SETS, builtInTileSet } from '../tiles/built-in.ts';
import { languageOf } from '../tiles/language.ts';
import { hasTile, isAccented } from './changed-letters.ts';
import { type Listing, type ReadContext, shareOf } from './listing.ts';
import type { FileReport } from './report.ts';

/** With this share of its words accented, a list is in the accents' language. */
const TELLING_SHARE = 0.03;
/** Fewer will do where tiles are at stake. A Spanish game list has only Ñ, in two words of a hundred. */
const TELLING_SHARE_OF_TILES = 0.005;

const WITH_CAPITALISED_NOUNS = ['de', 'lb'];

/** By built-in tile set, the accents that its language writes. */
const ACCENTS: Readonly<Record<string, string>> = {
  de: 'äöüßé',
  sv: 'åäöé',
  da: 'æøåé',
  es: 'áéíóúüñ',
  fr: 'àâçéèêëîïôùûüœ',
  it: 'àèéìòù',
  nl: 'ĳëïéèöü',
  ca: 'àçèéíïòóúü',
  tr: 'çğıöşüâî',
  pl: 'ąćęłńóśźż',
};

/** In its content or by its name, as de_DE.dic and dictionary-de do. */
function declaredLanguage({ language }: Listing, file: string): string | undefined {
  const inName = /(?:^|[\\/])([a-z]{2})(?:[_-]\w+|[\\/]index)?\.dic$|dictionary-([a-z]{2})\b.*\.dic$/.exec(file);
  const tag = language ?? inName?.[1] ?? inName?.[2];
  return tag && primaryLanguageOf(tag);
}

/** The built-in tile set of the language that the file declares, or else that its accents show. */
function tilesFor(listing: Listing, { words, changed }: FileReport, { file, tileSet }: ReadContext) {
  const { sample } = listing;
  const named = declaredLanguage(listing, file);
  if (named) return BUILT_IN_TILE_SETS.find((id) => id === named);
  const accented = sample.filter(isAccented);
  const losesTiles = changed.some(({ count }) => count >= words * TELLING_SHARE_OF_TILES);
  if (!losesTiles && accented.length < Math.max(2, sample.length * TELLING_SHARE)) return undefined;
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

/** The tile set to propose in place of the chosen one. */
export function suggestTiles(listing: Listing, report: FileReport, context: ReadContext): string | undefined {
  const id = tilesFor(listing, report, context);
  return id === primaryLanguageOf(context.tileSet.definition.language) ? undefined : id;
}

/** A spelling dictionary gives a capital only to names and abbreviations, unless its language gives one to every noun. */
export function hasNames(listing: Listing, { suggestedTiles }: FileReport, { file, tileSet }: ReadContext): boolean {
  const language = declaredLanguage(listing, file) ?? suggestedTiles ?? languageOf(tileSet);
  return listing.shape === 'hunspell' && !WITH_CAPITALISED_NOUNS.includes(language);
}

/** Warns of changed letters, unless the set means to change them: Spanish has no tile for Ó, though Polish has. */
export function checkChangedLetters(listing: Listing, report: FileReport, { file, tileSet, warn }: ReadContext): void {
  // A file in the set's own language has other letters only in loans.
  if (declaredLanguage(listing, file) === languageOf(tileSet)) return;
  const { changed, suggestedTiles } = report;
  const { name, folds = {} } = tileSet.definition;
  const meant = [...(ACCENTS[languageOf(tileSet)] ?? ''), ...Object.keys(folds)].map((letter) => letter.toUpperCase());
  const lost = changed.map(({ letter }) => letter).filter((letter) => !meant.includes(letter));
  const keptBy = (id: string) => lost.filter((letter) => hasTile(builtInTileSet(id), letter));
  const [id] = [suggestedTiles ?? [], BUILT_IN_TILE_SETS].flat().sort((a, b) => keptBy(b).length - keptBy(a).length);
  if (lost.length > 0) warn(problem('lettersFolded', { file, tileSet: name, letters: keptBy(id).join(' '), id }));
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
