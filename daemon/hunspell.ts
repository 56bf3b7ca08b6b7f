import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HunspellReader } from 'hunspell-reader';
import { fail, reasonOf } from '../shared/errors.ts';
import { decodeText } from '../shared/wordlist/decode.ts';
import { type DicEntry, dicEntries, stemOf } from '../shared/wordlist/hunspell-stems.ts';
import { type Listing, type NamedBytes, sampleOf } from '../shared/wordlist/listing.ts';

type Rules = HunspellReader['aff'];

/** Hunspell itself allows two suffixes and a prefix. */
const MAX_AFFIXES = 3;
const MAX_FORMS_OF_STEM = 500_000;
const STEMS_PER_SLICE = 64;

/** All the inflected forms of a Hunspell dictionary, but no compounds, which are endless. */
export async function expandHunspell(dic: NamedBytes, aff: NamedBytes): Promise<Listing> {
  const encoding = declaredEncoding(aff);
  const rules = await parseRules(decodeText(aff, encoding).text, aff.name);
  const formsOf = boundedExpander(rules, aff.name);
  const entries = dicEntries(decodeText(dic, encoding).text);
  const { FORBIDDENWORD: forbiddenFlag, AF: aliases } = rules.affInfo;

  return {
    shape: 'hunspell',
    encoding,
    sample: sampleOf(entries).map(stemOf),
    *feed(sink) {
      // One entry can forbid a form that another one makes.
      const suspects = forbiddenFlag
        ? entries.filter((each) => aliases || each.entry.slice(stemOf(each).length).includes(forbiddenFlag))
        : [];
      const forbidden = new Set(
        suspects.flatMap((each) => formsOf(each).flatMap(({ word, flags }) => (flags.isForbiddenWord ? word : []))),
      );
      for (const [index, each] of entries.entries()) {
        if (index % STEMS_PER_SLICE === 0) yield index / entries.length;
        const isPhrase = /\s/.test(stemOf(each));
        if (isPhrase) sink.add(stemOf(each), each.line);
        for (const { word, flags } of isPhrase ? [] : formsOf(each)) {
          if (flags.isOnlyAllowedInCompound) continue;
          // A form that may not be put in capitals, such as km, is a symbol. With ß the flag means something else.
          const isSymbol = flags.isKeepCase && !word.includes('ß');
          if (isSymbol || forbidden.has(word)) sink.skip('symbol', word, each.line);
          else sink.add(word, each.line);
        }
      }
    },
  };
}

function declaredEncoding({ bytes }: NamedBytes): string {
  const declared =
    /^(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(\S+)/m.exec(Buffer.from(bytes).toString('latin1'))?.[1] ?? 'ISO8859-1';
  return declared
    .toLowerCase()
    .replace(/^microsoft-/, '')
    .replace(/^tis620.*/, 'tis-620');
}

/** hunspell-reader parses rules only from a file, and in encodings of its own, so it is given a copy in UTF-8. */
async function parseRules(text: string, file: string): Promise<Rules> {
  const folder = await mkdtemp(join(tmpdir(), 'dawgle-'));
  const [affPath, dicPath] = [join(folder, 'rules.aff'), join(folder, 'empty.dic')];
  try {
    await writeFile(affPath, text.replace(/^[ \t]*SET[ \t].*/gm, ''));
    await writeFile(dicPath, '');
    return (await HunspellReader.createFromFiles(affPath, dicPath)).aff;
  } catch (error) {
    return fail('affUnusable', { file, reason: reasonOf(error) });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** hunspell-reader makes all of a stem's forms at once, so rules that feed each other have to be stopped from inside. */
function boundedExpander(rules: Rules, file: string) {
  const expand = rules.applyRulesToWord.bind(rules);
  let forms = 0;
  rules.applyRulesToWord = (word, depth) => {
    if (++forms > MAX_FORMS_OF_STEM)
      fail('affUnusable', { file, reason: `a stem has over ${MAX_FORMS_OF_STEM} forms` });
    return expand(word, depth);
  };
  return ({ entry }: DicEntry) => {
    forms = 0;
    return rules.applyRulesToDicEntry(entry, MAX_AFFIXES);
  };
}
