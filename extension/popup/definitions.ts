// English definitions, from files that are built from WordNet and fetched only when one is asked for.

export type PartOfSpeech = 'noun' | 'verb' | 'adj' | 'adv';

/** The words with one first letter. */
export interface Shard {
  /** By lemma, the commonest sense for each part of speech. */
  senses: Record<string, [PartOfSpeech, gloss: string][]>;
  /** By irregular form, its lemmas. */
  irregular: Record<string, [PartOfSpeech, lemma: string][]>;
}

export interface Definition {
  lemma: string;
  part: PartOfSpeech;
  gloss: string;
}

/** Each list is tried in order, and the first ending that leads to a lemma wins. */
const ENDINGS: [PartOfSpeech, [RegExp, string][]][] = [
  [
    'noun',
    [
      [/(?<!s)s$/, ''],
      [/([sxzo]|[cs]h)es$/, '$1'],
      [/ies$/, 'y'],
      [/men$/, 'man'],
    ],
  ],
  [
    'verb',
    [
      [/(?<!s)s$/, ''],
      [/([sxzo]|[cs]h)es$/, '$1'],
      [/ie[sd]$/, 'y'],
      [/(ed|ing)$/, 'e'],
      [/(ed|ing)$/, ''],
      [/(.)\1(ed|ing)$/, '$1'],
    ],
  ],
  [
    'adj',
    [
      [/(er|est)$/, 'e'],
      [/(er|est)$/, ''],
      [/i(er|est)$/, 'y'],
      [/(.)\1(er|est)$/, '$1'],
    ],
  ],
];
const MIN_LEMMA_LENGTH = 2;

/** The word's own senses, and then those of the lemmas that it is a form of. */
export async function definitionsOf(
  written: string,
  shardOf: (letter: string) => Promise<Shard>,
): Promise<Definition[]> {
  const word = written.toLowerCase();
  if (!/^[a-z]+$/.test(word)) return [];
  const own = <Entry>(record: Record<string, Entry[]>, key: string) => (Object.hasOwn(record, key) ? record[key] : []);
  async function sensesOf(lemma: string, only?: PartOfSpeech): Promise<Definition[]> {
    const senses = own((await shardOf(lemma[0])).senses, lemma).filter(([part]) => !only || part === only);
    return senses.map(([part, gloss]) => ({ lemma, part, gloss }));
  }

  const irregular = own((await shardOf(word[0])).irregular, word);
  const definitions = await sensesOf(word);
  for (const [part, endings] of ENDINGS) {
    const regular = endings.flatMap(([ending, base]) => (ending.test(word) ? word.replace(ending, base) : []));
    const lemmas = [...irregular.flatMap(([each, lemma]) => (each === part ? lemma : [])), ...regular];
    const found = await Promise.all(
      lemmas.filter(({ length }) => length >= MIN_LEMMA_LENGTH).map((lemma) => sensesOf(lemma, part)),
    );
    definitions.push(...found.flat().slice(0, 1));
  }
  return definitions;
}
