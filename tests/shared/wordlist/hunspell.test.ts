import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../../shared/slices.ts';
import { builtInTileSet } from '../../../shared/tiles/built-in.ts';
import { hunspellListing } from '../../../shared/wordlist/hunspell/expand.ts';
import { folderWith } from '../../support/command-line.ts';
import { compileFiles } from '../../support/dictionaries.ts';

const expanded = (aff, dic, options) => compileFiles({ 'x.aff': aff, 'x.dic': dic }, { tiles: 'en', ...options });
const classOf = (kind, flag, rules) =>
  `${kind} ${flag} Y ${rules.length}\n${rules.map((rule) => `${kind} ${flag} ${rule}\n`).join('')}`;
const PLURAL = classOf('SFX', 'S', ['0 s .']);

test.each([
  ['one flag for both ends', classOf('PFX', 'S', ['0 un .']) + PLURAL, 'tie/S', 'TIE TIES UNTIE UNTIES'],
  [
    'a circumfix',
    `CIRCUMFIX X\n${classOf('PFX', 'A', ['0 ge/X .'])}${classOf('SFX', 'B', ['en t/AX en'])}`,
    'sagen/B',
    'GESAGT SAGEN',
  ],
  ['a rule that would strip a whole stem', classOf('SFX', 'A', ['go went go']), 'go/A\nforgo/A', 'FORGO FORWENT GO'],
  ['the same with FULLSTRIP', `FULLSTRIP\n${classOf('SFX', 'A', ['go went go'])}`, 'go/A', 'GO WENT'],
  ['KEEPCASE', 'KEEPCASE K\n', 'april/K', 'APRIL'],
  ['forbidden forms', `FORBIDDENWORD !\n${PLURAL}`, 'ox/S\noxs/!\nfo/!S\nfos\nfoe/!S\nfoe/S', 'FOS OX'],
  ['numbered flags behind aliases', `FLAG num\nAF 1\nAF 7,300\n${classOf('SFX', 300, ['0 s'])}`, 'cat/1', 'CAT CATS'],
  ['ignored characters', `IGNORE -\n${classOf('SFX', 'S', ['0 -s .'])}`, 'co-op/S', 'COOP COOPS'],
  ['conversions', 'SET UTF-8\nICONV 1\nICONV ch ж\nOCONV 1\nOCONV ж ch\n', 'жat\nchip', 'CHAT'],
  [
    'a hyphen that the next suffix takes off',
    classOf('SFX', 'A', ['0 -/B']) + classOf('SFX', 'B', ['- s -']),
    'cat/A',
    'CAT CATS',
  ],
  ['a miscounted class', 'SFX S Y 1\nSFX S 0 s .\nSFX S 0 ty .\n', 'cat/S', 'CAT CATS CATTY'],
  ['Windows line ends', `\ufeffSET UTF-8\n${PLURAL}`.replaceAll('\n', '\r\n'), 'café/S\r', 'CAFE CAFES'],
])('expands %s', async (_, aff, stems, words) => {
  expect((await expanded(aff, `9\n${stems}\n`)).words).toBe(words);
});

test('reads both files in the encoding that the rules declare', async () => {
  const [aff, dic] = [`SET ISO8859-2\n${classOf('SFX', 'A', ['a \xea a'])}`, '1\nr\xeaka/A\n'];
  const { words } = await expanded(Buffer.from(aff, 'latin1'), Buffer.from(dic, 'latin1'), { tiles: 'pl' });
  expect(words).toBe('RĘKA RĘKĘ');
});

describe('a dictionary with rules for compounds', () => {
  const MARKS =
    'COMPOUNDBEGIN x\nCOMPOUNDMIDDLE y\nCOMPOUNDEND z\nCOMPOUNDPERMITFLAG c\nONLYINCOMPOUND o\nFORBIDDENWORD d';
  const AFF = `SET UTF-8\n${MARKS}\n${classOf('SFX', 'j', ['0 s/xoc .'])}${classOf('SFX', 'E', ['0 e .'])}`;

  test.each([
    ['those in use, with their forms', 'Geburt/j\ntag/Eoz', 'GEBURT GEBURTSTAG GEBURTSTAGE'],
    ['one of three parts', 'Haupt/xo\nbahn/yo\nhof/zo', 'HAUPTBAHNHOF'],
    ['none whose parts are out of place', 'Bahn/z\nhof/x', 'BAHN HOF'],
    ['none joined by a suffix that is not permitted', 'Woche/x\nende/z\nTag/xE\nbuch/z', 'BUCH ENDE TAG TAGE WOCHE'],
    ['none that is forbidden', 'Bahn/x\nhof/z\nBahnhof/d', 'BAHN HOF'],
    ['nouns, and no abbreviations', 'Haus\nBMW\nGmbH\nKfz\nkm\nTyp\nöd', 'HAUS ÖD TYP'],
  ])('gives in German %s', async (_, stems, words) => {
    expect(await expanded(AFF, `9\n${stems}\n`, { tiles: 'de' })).toMatchObject({
      words,
      warnings: ['compoundsMissing'],
    });
  });

  test('gives none in another language, and says so', async () => {
    const { words, warnings } = await expanded(AFF, '3\nbahn/x\nhof/z\nBMW\n');
    expect([words, warnings]).toEqual(['BAHN BMW HOF', ['compoundsMissing']]);
  });
});

const letters = (number) => [...`${number}`].map((digit) => 'abcdefghij'[digit]).join('');
const many = (count, rule) => Array.from({ length: count }, (_, n) => rule(letters(n)));

test.each([
  [
    'one stem',
    classOf(
      'SFX',
      'A',
      many(2000, (text) => `0 ${text}/A .`),
    ),
    1,
  ],
  [
    'many stems',
    classOf(
      'SFX',
      'A',
      many(100, (text) => `0 ${text}/A .`),
    ),
    50_000,
  ],
  [
    'rules that never apply',
    classOf(
      'SFX',
      'A',
      many(20_000, () => '0 s z'),
    ),
    300_000,
  ],
])('refuses %s with too much to expand', async (_, aff, stems) => {
  await expect(expanded(aff, `${stems}\n${'word/A\n'.repeat(stems)}`)).rejects.toMatchObject({ code: 'tooManyWords' });
});

/** As they are written, before any folding. */
async function formsOf(aff, dic, tiles = 'en') {
  const [forms, named] = [new Set(), (name, text) => ({ name, bytes: Buffer.from(text) })];
  const context = { tileSet: builtInTileSet(tiles), warn() {} };
  const listing = await hunspellListing(named('x.dic', dic), named('x.aff', aff), context);
  runToEnd(listing.feed({ add: (word) => forms.add(word), skip() {} }));
  return forms;
}

function acceptedByHunspell(aff, dic, words) {
  const path = join(folderWith({ 'x.aff': aff, 'x.dic': dic }), 'x');
  const options = { input: `${words.join('\n')}\n`, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C.UTF-8' } };
  const { stdout, status } = spawnSync('hunspell', ['-i', 'utf-8', '-d', path, '-G'], {
    ...options,
    maxBuffer: 1 << 28,
  });
  expect(status).toBe(0);
  return stdout.split('\n').filter(Boolean);
}

// `npm test` installs Hunspell where it can, and says so where it can't. CI may not do without it.
describe.skipIf(spawnSync('hunspell', ['-v']).error && !process.env.CI)('agrees with Hunspell', () => {
  const LONGEST = 7;
  const stringsUpTo = (length) =>
    length === 0 ? [] : [...'abc'].flatMap((first) => [first, ...stringsUpTo(length - 1).map((rest) => first + rest)]);
  const ALL_STRINGS = stringsUpTo(LONGEST);

  const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(...'abc'), minLength, maxLength });
  const flags = (marks) =>
    fc.tuple(fc.subarray([...'ABCD']), fc.subarray([...marks], { maxLength: 1 })).map((parts) => parts.flat());
  const rule = fc.record({
    strip: text(0, 1),
    append: text(0, 2),
    next: fc.oneof(fc.constant([]), flags('NXO')),
    condition: fc.array(fc.constantFrom('.', 'a', '[ab]', '[^c]'), { maxLength: 2 }),
  });
  const classes = fc.array(
    fc.record({
      kind: fc.constantFrom('PFX', 'SFX'),
      flag: fc.constantFrom(...'ABCD'),
      isCross: fc.constantFrom(true, true, false),
      rules: fc.array(rule, { minLength: 1, maxLength: 2 }),
    }),
    { minLength: 2, maxLength: 6 },
  );
  const stems = fc.uniqueArray(fc.record({ stem: text(1, 3), own: flags('N') }), {
    minLength: 1,
    maxLength: 3,
    selector: ({ stem }) => stem,
  });
  const NOTATIONS = {
    '': (list) => list.join(''),
    'FLAG long': (list) => list.map((flag) => `${flag}x`).join(''),
    'FLAG num': (list) => list.map((flag) => flag.charCodeAt(0) * 7).join(),
    'FLAG UTF-8': (list) => list.map((flag) => String.fromCharCode(flag.charCodeAt(0) + 1000)).join(''),
  };

  test('on every short string, under generated rules', () =>
    fc.assert(
      fc.asyncProperty(
        classes,
        stems,
        fc.constantFrom(...Object.keys(NOTATIONS)),
        fc.subarray(['FULLSTRIP', 'COMPLEXPREFIXES']),
        async (affixes, entries, notation, switches) => {
          const write = NOTATIONS[notation];
          const flagged = (word, list) => (list.length > 0 ? `${word}/${write(list)}` : word);
          const aff = [
            ...['SET UTF-8', notation, ...switches],
            ...[`NEEDAFFIX ${write(['N'])}`, `CIRCUMFIX ${write(['X'])}`, `ONLYINCOMPOUND ${write(['O'])}`],
            ...affixes.flatMap(({ kind, flag, isCross, rules }) => [
              `${kind} ${write([flag])} ${isCross ? 'Y' : 'N'} ${rules.length}`,
              ...rules.map(({ strip, append, next, condition }) => {
                // Hunspell drops a condition that it thinks the strip implies, so here they never overlap. It also
                // lets a prefix's last dot or [^c] match nothing.
                const isPrefix = (kind === 'PFX') !== switches.includes('COMPLEXPREFIXES');
                const parts = condition.filter((part) => !isPrefix || !/[.^]/.test(part));
                const whole = kind === 'SFX' ? [...parts, strip] : [strip, ...parts];
                return `${kind} ${write([flag])} ${strip || 0} ${flagged(append || 0, next)} ${whole.join('') || '.'}`;
              }),
            ]),
            '',
          ].join('\n');
          const dic = `${entries.length}\n${entries.map(({ stem, own }) => `${flagged(stem, own)}\n`).join('')}`;
          const ours = [...(await formsOf(aff, dic))].filter((form) => form.length <= LONGEST);
          expect(ours.sort(), aff + dic).toEqual(acceptedByHunspell(aff, dic, ALL_STRINGS).sort());
        },
      ),
      { numRuns: Number(process.env.RUNS ?? 150) },
    ));

  test.each(['fr', 'es', 'nl'])('on a sample of dictionary-%s, and on near misses', async (id) => {
    const read = (extension) => readFileSync(`node_modules/dictionary-${id}/index.${extension}`, 'utf8');
    const aff = read('aff').replace(/^(COMPOUND|CHECKCOMPOUND).*/gm, '');
    const sample = read('dic')
      .split('\n')
      .filter((line, index) => index % 97 === 1 && /^\p{Ll}+(\/|$)/u.test(line));
    const dic = `${sample.length}\n${sample.join('\n')}\n`;
    const forms = await formsOf(aff, dic, id);
    const words = [...forms].filter((form) => /^\p{Ll}+$/u.test(form));
    // Each word's ending on the next one's start.
    const crossed = words.map((word, index) => word.slice(0, -2) + words.at(index - 7).slice(-3));
    const asked = [...new Set([...words, ...crossed])];
    expect(words.length).toBeGreaterThan(sample.length / 2);
    expect(acceptedByHunspell(aff, dic, asked)).toEqual(asked.filter((word) => forms.has(word)));
  });
});
