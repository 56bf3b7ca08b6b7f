import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, dawgle, folderWith } from '../support/command-line.ts';
import { bundled } from '../support/dictionaries.ts';

function compiled(files, args) {
  const cwd = folderWith(files);
  const result = dawgle(['compile', ...args, '-o', 'out.dawg'], { cwd });
  return { ...result, cwd, words: dawgle(['words', 'out.dawg'], { cwd }).stdout.trim().replaceAll('\n', ' ') };
}

test('reports how each file was read, and warns on stderr', () => {
  const files = { 'a.csv': "chat,cat\nl'eau,water\nchien,dog\n", 'no.txt': 'chien' };
  const { stdout, stderr, words } = compiled(files, ['a.csv', '--tiles', 'fr', '--exclude', 'no.txt']);
  expect(words).toBe('CHAT');
  expect(stdout).toContain('a.csv: a table, column 1, utf-8');
  expect(stdout).toContain("skipped 1 with a character that is on no tile: line 2 “l'eau”");
  expect(stdout).toContain('1 word kept, 0 merged as duplicates, 2 skipped');
  expect(stderr).toContain('--column');
});

test("expands a Hunspell dictionary in its rules' encoding, without what they forbid", () => {
  const aff =
    'SET ISO8859-1\nFORBIDDENWORD !\nNEEDAFFIX n\nONLYINCOMPOUND o\nKEEPCASE k\nSFX S Y 1\nSFX S 0 s .\nPFX U Y 1\nPFX U 0 ün .\n';
  const dic = '6\nkäfig/SU\nünkäfigs/!\nstem/nS\npart/o\nmol/k\nNew York\n';
  const files = { 'de.aff': Buffer.from(aff, 'latin1'), 'de.dic': Buffer.from(dic, 'latin1') };
  expect(compiled(files, ['de.dic', '--tiles', 'de']).words).toBe('KÄFIG KÄFIGS MOL STEMS ÜNKÄFIG');
});

test('prints a tile set that compiles, and exports a table that imports', () => {
  const files = { 'mine.json': dawgle(['tiles', 'ca']).stdout, 'list.txt': 'any\ncol·legi\n' };
  const { cwd, words } = compiled(files, ['list.txt', '--tiles', 'mine.json']);
  dawgle(['export', 'out.dawg', '--format', 'fastdico-int32', '-o', 'table'], { cwd });
  expect([words, compiled({}, [join(cwd, 'table'), '--tiles', 'ca']).words]).toEqual(['ANY COL·LEGI', words]);
  expect(dawgle(['tiles']).stdout.trim().split('\n')).toHaveLength(12);
});

test('will not write over its own input', () => {
  const cwd = folderWith({ 'list.txt': 'cat' });
  expect(dawgle(['compile', 'list.txt', '--tiles', 'en', '-o', './list.txt'], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, 'list.txt'), 'utf8')).toBe('cat');
});

test('an interrupted compile leaves the old file, and nothing else', async () => {
  const cwd = folderWith({ 'out.dawg': 'precious' });
  const list = resolve('node_modules/dictionary-fr/index.dic');
  const child = spawn('node', [CLI, 'compile', list, '--tiles', 'fr', '-o', 'out.dawg'], { cwd });
  await once(child, 'spawn');
  child.kill('SIGINT');
  await once(child, 'exit');
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out.dawg'), 'utf8')]).toEqual([['out.dawg'], 'precious']);
});

test.each([
  ['fr', 'cœur étés mangeaient', 'lyon km'],
  ['es', 'niño comiéramos cañones', 'madrid ninos ierro'],
  ['nl', 'januari ijsjes huizen', 'amsterdam btw'],
  ['sv', 'häst hästarna åt', 'stockholm km'],
  ['da', 'æble øllet gik', 'københavn km'],
  ['pl', 'żółw żółwiami idę', 'gdańsk km'],
])('the bundled %s has inflected forms, and no names or symbols', async (id, present, absent) => {
  const dictionary = await bundled(id);
  expect(
    `${present} ${absent}`
      .split(' ')
      .filter((word) => dictionary.has(word))
      .join(' '),
  ).toBe(present);
  expect(readFileSync('dist/extension/NOTICES.txt', 'utf8')).toContain(`dictionary-${id} `);
});
