import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { CLI, dawgle, folderWith } from '../support/command-line.ts';
import { HEAVY_BOARD } from '../support/dictionaries.ts';

describe('dawgle', () => {
  test('compiles a list, describes it, lists it and solves with it', () => {
    const cwd = folderWith({ 'pets.txt': 'dog\ncat\nact\ncat\n' });
    expect(dawgle(['compile', 'pets.txt', '--tiles', 'en', '-o', 'out.dawg'], { cwd }).status).toBe(0);
    expect(dawgle(['words', 'out.dawg'], { cwd }).stdout).toBe('ACT\nCAT\nDOG\n');
    expect(JSON.parse(dawgle(['info', 'out.dawg', '--json'], { cwd }).stdout)).toMatchObject({
      name: 'pets',
      words: 3,
      nodes: 7,
      edges: 8,
      bytes: readFileSync(join(cwd, 'out.dawg')).length,
    });
    expect(dawgle(['solve', 'CA/T.', '--dict', 'out.dawg'], { cwd }).stdout).toBe(
      'ACT  r1c2 r1c1 r2c1\nCAT  r1c1 r1c2 r2c1\n',
    );
  });

  test('solves standard input with the bundled English, as the built library does', async () => {
    const { loadDictionary, solve } = await import('../../dist/node/index.js');
    const english = await loadDictionary(readFileSync('dist/extension/dictionaries/en.dawg'));
    const printed = JSON.parse(dawgle(['solve', '-', '--json'], { input: 'QU I\r\nA T\r\n' }).stdout);
    expect(printed).toEqual(solve(english, 'QU I\nA T'));
    expect(printed.words).toContainEqual({ word: 'QUIT', path: [0, 1, 3] });
  });

  test('scores bonuses and swaps, sorts, and takes a board that starts with a hyphen', () => {
    const lines = (...args) =>
      dawgle(['solve', ...args])
        .stdout.trimEnd()
        .split('\n');
    expect(lines('Q U:3L/I X:2W', '--rules', 'spellcast', '--swaps', '1', '--top', '1')).toEqual([
      'QUIZ     58  r1c1 r1c2 r2c1 r2c2  r2c2=Z',
    ]);
    expect(lines('-ER A/G .', '--rules', 'free', '--sort', 'alphabet')[0]).toMatch(/^AGER/);
    expect(lines('TH/EN', '--sort', 'common', '--top', '2').map((line) => line.split(' ')[0])).toEqual(['THE', 'THEN']);
  });

  test('finds patterns and anagrams', () => {
    expect(dawgle(['find', 'zeb?a*', '--min', '6', '--max', '6']).stdout).toBe('ZEBRAS\n');
    expect(dawgle(['anagram', 'qui?']).stdout).toContain('QUIZ   12  ?=Z\n');
    expect(JSON.parse(dawgle(['anagram', 'zoo', '--partial', '--json']).stdout).words.map(({ word }) => word)).toEqual([
      'ZOO',
      'OO',
      'ZO',
      'O',
    ]);
  });

  test('warns of an incomplete search on stderr, and still succeeds', () => {
    expect(dawgle(['solve', '-'], { input: HEAVY_BOARD })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('--max-steps 0'),
    });
  });

  test.each([
    [['solve', 'ABC/DEF'], /square of 2 to 7.*\n.*--rules free/],
    [['solve', 'RATSEINOTLDESAMP'], /Did you mean "R A T S\/E I N O/],
    [['solve', 'TE/AR', '--min', '2.5'], /whole number/],
    [['solve', 'TE/AR', '--rules', 'chess'], /no rules called “chess”/],
    [['solve', 'TE/AR', '--dict', 'missing'], /no dictionary or file called “missing”/],
    [['words', 'package.json'], /not a Dawgle dictionary/],
    [['words', 'shared'], /Cannot read shared/],
    [['compile', 'package.json'], /--tiles/],
    [['frobnicate'], /unknown command/],
    [[], /Usage/],
  ])('refuses %j with status 2 and no stack trace', (args, message) => {
    const { status, stdout, stderr } = dawgle(args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('leaves an existing dictionary alone when a compile fails', () => {
    const cwd = folderWith({ 'empty.txt': '', 'out.dawg': 'precious' });
    expect(dawgle(['compile', 'empty.txt', '--tiles', 'en', '-o', 'out.dawg'], { cwd }).status).toBe(2);
    expect([readdirSync(cwd), readFileSync(join(cwd, 'out.dawg'), 'utf8')]).toEqual([
      ['empty.txt', 'out.dawg'],
      'precious',
    ]);
  });

  test('ends quietly when its pipe is closed', async () => {
    const child = spawn('node', [CLI, 'words', 'en']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });
});
