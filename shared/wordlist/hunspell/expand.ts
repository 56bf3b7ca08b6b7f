// A Hunspell dictionary as a list: the words that Hunspell accepts, and of its endless compounds only those in use.
import { fail, problem } from '../../errors.ts';
import { MAX_WORDS } from '../../limits.ts';
import type { Sliced } from '../../slices.ts';
import { languageOf } from '../../tiles/language.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { decodeText } from '../decode.ts';
import { ENTRIES_PER_SLICE, type Listing, type NamedBytes, type ReadContext, type Sink, sampleOf } from '../listing.ts';
import { CompoundParts } from './compounds.ts';
import { Inflector } from './inflector.ts';
import { type Affix, declaredEncoding, parseRules, type Rules } from './rules.ts';
import { type DicEntry, dicEntries } from './stems.ts';

/** Limits on the rules tried and the forms made. Polish, with 3.6 million forms, takes 22 million steps. */
const LIMITS = { steps: 3e8, forms: MAX_WORDS };
/** One stem may take this share of each. */
const STEM_SHARE = 1 / 20;
const STEPS_PER_SLICE = 1 << 15;
/** BMW, GmbH, Kfz and km: an inner capital, or no vowel. A first capital tells nothing, since German nouns have one. */
const GERMAN_ABBREVIATION = /^\p{L}+\p{Lu}|^[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz]+$/u;

export async function hunspellListing(dic: NamedBytes, aff: NamedBytes, context: ReadContext): Promise<Listing> {
  const encoding = declaredEncoding(aff.bytes);
  const rules = spellable(parseRules((await decodeText(aff, encoding)).text, aff.name, encoding), context.tileSet);
  const entries = dicEntries((await decodeText(dic, encoding)).text);
  const { NEEDAFFIX, ONLYINCOMPOUND, FORBIDDENWORD, COMPOUNDFLAG, COMPOUNDBEGIN } = rules.marks;
  const language = languageOf(context.tileSet);
  const isAbbreviation = ({ stem }: DicEntry) => language === 'de' && GERMAN_ABBREVIATION.test(stem);
  const makesCompounds = Boolean(COMPOUNDFLAG || COMPOUNDBEGIN);
  const inUse = makesCompounds ? await context.wordsInUse?.(language) : undefined;
  if (makesCompounds) context.warn(problem(inUse ? 'compoundsMissing_rare' : 'compoundsMissing', { file: dic.name }));

  const refuse = () => fail('tooManyWords_forms', { file: dic.name, limit: MAX_WORDS });
  let [steps, stepsBefore] = [0, 0];
  const inflector = new Inflector(rules, (more) => {
    steps += more;
    if (steps - stepsBefore > LIMITS.steps * STEM_SHARE || steps > LIMITS.steps) refuse();
  });

  function formsOf({ stem, flags: written }: DicEntry): string[] {
    const [root, flags] = [rules.internal(stem), rules.flagsOf(written)];
    if (flags.has(ONLYINCOMPOUND)) return [];
    const forms = flags.has(NEEDAFFIX) ? [] : [root];
    stepsBefore = steps++;
    inflector.inflect(root, flags, (form) => form && forms.push(form) > LIMITS.forms * STEM_SHARE && refuse());
    return forms;
  }

  // A sample shows at once that the whole would be far too much. It takes many large stems, as one may be there by chance.
  const sample = sampleOf(entries);
  const weight = entries.length / sample.length;
  const expected = { steps: 0, forms: 0 };
  for (const entry of sample) {
    expected.forms += Math.min(STEM_SHARE * 2, (formsOf(entry).length * weight) / LIMITS.forms);
    expected.steps += Math.min(STEM_SHARE * 2, ((steps - stepsBefore) * weight) / LIMITS.steps);
    if (Math.max(expected.forms, expected.steps) > 1.5) refuse();
  }

  /** A stem's first entry decides on it. Any other form is forbidden if a forbidden entry makes it. */
  function forbiddenForms(): Set<string> {
    const isForbidden = ({ flags }: DicEntry) => flags !== '' && rules.flagsOf(flags).has(FORBIDDENWORD);
    const forbidden = new Set<string>();
    for (const entry of entries.filter(isForbidden)) {
      for (const form of [rules.internal(entry.stem), ...formsOf(entry)]) forbidden.add(form);
      if (forbidden.size > LIMITS.forms * STEM_SHARE) refuse();
    }
    const decided = new Set<string>();
    for (const entry of forbidden.size > 0 ? entries : []) {
      const root = rules.internal(entry.stem);
      if (!forbidden.has(root) || decided.has(root)) continue;
      decided.add(root);
      const flags = rules.flagsOf(entry.flags);
      if (![FORBIDDENWORD, NEEDAFFIX, ONLYINCOMPOUND].some((mark) => flags.has(mark))) forbidden.delete(root);
    }
    return forbidden;
  }

  function* feedCompounds(sink: Sink, candidates: ReadonlySet<string>, forbidden: ReadonlySet<string>): Sliced<void> {
    const parts = new CompoundParts(rules);
    for (const [index, entry] of entries.entries()) {
      if (index % ENTRIES_PER_SLICE === 0) yield 1;
      const [root, flags] = [rules.internal(entry.stem), rules.flagsOf(entry.flags)];
      stepsBefore = steps;
      if (!flags.has(FORBIDDENWORD) && !isAbbreviation(entry))
        parts.add(root, flags, (use) => inflector.addOneAffix(root, flags, use));
    }
    const refused = new Set([...forbidden].map((form) => form.toLowerCase()));
    const forms = new Set([...candidates].flatMap((word) => (refused.has(word) ? [] : parts.formsOf(word))));
    // No line of the file has them, so they are put down to its first.
    for (const form of forms) if (!refused.has(form)) sink.add(form, 1);
  }

  return {
    shape: 'hunspell',
    encoding,
    language: rules.language,
    sample: sample.map(({ stem }) => stem),
    *feed(sink) {
      steps = 0;
      const forbidden = forbiddenForms();
      const unlisted = new Set(inUse);
      let [count, pauseAt] = [0, 0];
      for (const [index, entry] of entries.entries()) {
        if (steps + count >= pauseAt) {
          pauseAt = steps + count + STEPS_PER_SLICE;
          yield index / entries.length;
        }
        const forms = formsOf(entry);
        count += forms.length;
        if (count > LIMITS.forms) refuse();
        const isShort = isAbbreviation(entry);
        for (const form of forms) {
          const word = rules.written(form);
          if (inUse) unlisted.delete(form.toLowerCase());
          if (word === undefined || forbidden.has(form)) sink.skip('symbol', word ?? form, entry.line);
          else if (isShort) sink.skip('abbreviation', word, entry.line);
          else sink.add(word, entry.line);
        }
      }
      if (inUse) yield* feedCompounds(sink, unlisted, forbidden);
    },
  };
}

/** Without the affixes that no tile spells and no rule takes off again. Italian's l' and dell' make nine forms in ten. */
function spellable(rules: Rules, tileSet: TileSet): Rules {
  const stripped = new Set([...rules.prefixes, ...rules.suffixes].flatMap(({ strip }) => [...strip]));
  const tiles = tileSet.letters.map(({ text }) => text).join('');
  const isFatal = (mark: string) => !stripped.has(mark) && !tiles.includes(mark) && !tileSet.encode(mark);
  const isSpellable = ({ append }: Affix) => !append.match(/[\p{P}\p{N}\p{S}]/gu)?.some(isFatal);
  return { ...rules, prefixes: rules.prefixes.filter(isSpellable), suffixes: rules.suffixes.filter(isSpellable) };
}
