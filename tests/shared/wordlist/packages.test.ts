import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { spreadsheet, tgz, zip } from '../../support/archives.ts';
import { compileFiles } from '../../support/dictionaries.ts';

const [AFF, DIC] = ['SFX S Y 1\nSFX S 0 s .\n', '1\ngatto/S\n'];
const NPM = { 'package/package.json': '{"name":"x"}', 'package/index.js': 'export default', 'package/license': 'GPL' };

describe('a downloaded dictionary', () => {
  test.each([
    [
      'dict-it.oxt',
      zip({
        mimetype: 'application/vnd.sun.star.package-bundle',
        'description.xml': '<?xml?>',
        'about.txt': 'hello',
        'dictionaries/hyph_it_IT.dic': 'UTF-8\nab\n',
        'dictionaries/th_it_IT.dat': 'casa|1',
        'dictionaries/it_IT.dic': DIC,
        'dictionaries/it_IT.aff': AFF,
      }),
    ],
    ['a.xpi', zip({ 'manifest.json': '{"a":"b"}', 'dictionaries/it-IT.aff': AFF, 'dictionaries/it-IT.dic': DIC })],
    ['dictionary-it-2.0.0 (1).tgz', tgz({ ...NPM, 'package/index.aff': AFF, 'package/index.dic': DIC })],
  ])('is taken as it is from %s, and proposes its tiles', async (name, content) => {
    const { words, warnings, report } = await compileFiles({ [name]: content });
    expect([words, warnings, report.files[0].suggestedTiles]).toEqual(['GATTO GATTOS', [], 'it']);
  });

  test.each([
    ['it_IT', 'it_CH'],
    ['de_DE_frami', 'de_AT_frami'],
    ['sv_SE', 'sv_FI'],
    ['en-US', 'en-AU'],
    ['ca', 'ca-valencia'],
  ])('is %s where there is also %s, which is named', async (main, other) => {
    const files = { [`${other}.aff`]: '', [`${other}.dic`]: '1\nnatel', [`${main}.aff`]: '', [`${main}.dic`]: DIC };
    const { words, report } = await compileFiles({ 'a.oxt': zip({ 'description.xml': '', ...files }) });
    expect([words, report.warnings]).toMatchObject([
      'GATTO',
      [{ params: { chosen: `${main}.dic`, others: `${other}.dic` } }],
    ]);
  });

  test.each([
    ['it_IT', 'en', true],
    ['index', 'it', true],
    ['de_DE', 'en', false],
    ['lb_LU', 'en', false],
    ['index', 'de', false],
  ])('says whether the capitalised words of %s are names, with the tiles %s', async (name, tiles, hasNames) => {
    const { report } = await compileFiles({ [`${name}.aff`]: AFF, [`${name}.dic`]: DIC }, { tiles });
    expect(report.files[0].hasNames).toBe(hasNames);
  });

  test('may be a plain list from npm', async () => {
    expect((await compileFiles({ 'a.tgz': tgz({ ...NPM, 'package/index.json': '["cat"]' }) })).words).toBe('CAT');
  });

  const withMethod = (bytes, method) => {
    const copy = Buffer.from(bytes);
    for (const at of [8, copy.indexOf('PK\x01\x02') + 10]) copy.writeUInt16LE(method, at);
    return copy;
  };
  test.each([
    ['langpack.xpi', zip({ 'manifest.json': '{}', 'menu.txt': 'file' }), 'listEmpty', 'package'],
    ['short.tar', gunzipSync(tgz({ a: 'cat\n'.repeat(999) })).subarray(0, 1024), 'archiveDamaged', undefined],
    ['bzip2.zip', withMethod(zip({ a: 'cat' }), 12), 'archiveDamaged', 'method'],
  ])('is refused as %s, with the cause', async (name, content, code, which) => {
    const error = await compileFiles({ [name]: content }).catch((thrown) => thrown);
    expect([error.code, error.params.case]).toEqual([code, which]);
  });
});

describe('a workbook', () => {
  const inline = (text, place = '') => `<c ${place} t="inlineStr"><is>${text}</is></c>`;
  const DOG = `<row>${inline('<t>dog</t>')}</row>`;

  test.each([
    ['a hidden sheet', { Old: { state: 'hidden', xml: DOG } }, 'CAT', [{ sheet: 'Words', others: 'Old' }]],
    ['an empty sheet', { Empty: { xml: '' } }, 'CAT', []],
    ['another sheet', { Pets: { xml: DOG } }, 'DOG', [{ sheet: 'Pets', others: 'Words' }]],
  ])('with %s in front says what it left unread', async (_, before, expected, warnings) => {
    const { words, report } = await compileFiles({ 'a.xlsx': spreadsheet([['cat']], '', before) });
    expect([words, report.warnings.map(({ params }) => params)]).toMatchObject([expected, warnings]);
  });

  test('joins a cell’s runs, without their phonetic guides', async () => {
    const row = `<row>${inline('<r><t>h</t></r><r><t>&#101;n</t></r><rPh><t>x</t></rPh>')}</row>`;
    expect((await compileFiles({ 'a.xlsx': spreadsheet([['cat']], row) })).words).toBe('CAT HEN');
  });

  test('takes no room for the cells up to a far one, and reports that by its row', async () => {
    const far = `<row r="1048576">${inline('<t>12</t>', 'r="XFD1048576"')}</row>`;
    const { words, report } = await compileFiles({
      'a.xlsx': spreadsheet(
        [
          ['cat', 1],
          ['dog', 2],
        ],
        far,
      ),
    });
    expect([words, report.files[0].skipped[0].examples[0].line]).toEqual(['CAT DOG', 1_048_576]);
  });
});
