// Which files of a LibreOffice extension, a Firefox add-on or an npm package hold its words.
import { excerpt, fail, problem } from '../errors.ts';
import { areHunspellPair } from './hunspell/stems.ts';
import type { NamedBytes, ReadContext } from './listing.ts';

const MANIFEST = /^(description\.xml|manifest\.json|install\.rdf|package\/package\.json)$/;
const LIST = /\.(txt|csv|tsv|json|dic|gz)$/i;
const LOCALE_IN_NAME = /(?:^|\/)([a-z]{2,3})(?:[_-]([a-z]{2})(?![a-z])[^/]*)?\.dic$/i;

/** A zip of the user's own may have a file that is named like a manifest. */
export function isPackage(archive: string, files: readonly NamedBytes[]): boolean {
  const isPacked = /\.(oxt|xpi|tgz)$/i.test(archive) || files.some(({ name }) => /\.aff$/i.test(name));
  return isPacked && files.some(({ name }) => MANIFEST.test(name));
}

/** One Hunspell dictionary, without the hyphenation and thesaurus beside it. npm also has packages of plain lists. */
export function wordFilesIn(archive: string, files: readonly NamedBytes[], warn: ReadContext['warn']): NamedBytes[] {
  const pairs = files.flatMap((dic) => files.filter((aff) => areHunspellPair(dic, aff)).map((aff) => [dic, aff]));
  if (pairs.length === 0) {
    const lists = files.filter(({ name }) => name.startsWith('package/') && LIST.test(name) && !MANIFEST.test(name));
    return lists.length > 0 ? lists : fail('listEmpty_package', { file: archive });
  }
  const chosen = pairs.find(([dic]) => isOfMainCountry(dic)) ?? pairs[0];
  const nameOf = ([dic]: NamedBytes[]) => excerpt(dic.name.replace(/^.*\//, ''));
  const others = pairs.filter((pair) => pair !== chosen).map(nameOf);
  if (others.length > 0)
    warn(problem('otherDictionaries', { file: archive, chosen: nameOf(chosen), others: others.join(', ') }));
  return chosen;
}

/** Such as sv_SE beside sv_FI, and ca beside ca-valencia. */
function isOfMainCountry({ name }: NamedBytes): boolean {
  const [, language, country] = LOCALE_IN_NAME.exec(name) ?? [];
  if (!language) return false;
  return !country || country.toUpperCase() === new Intl.Locale(language).maximize().region;
}
