import { expect, test } from 'vitest';
import { findPlays } from '../../shared/index.ts';
import { EMPTY_CGP, POSITION, RECORD, ROWS } from '../fixtures/crosswords.ts';
import { dawgle, folderWith } from '../support/command-line.ts';
import { bundled } from '../support/dictionaries.ts';

test('plays prints a table', () => {
  expect(dawgle(['plays', POSITION, 'qd', '--top', '1']).stdout).toMatch(
    /^Square +Word +Score +Leave +Equity\n8E +SOLvED +6 +Q +-?[\d.]+\n1 of \d+ plays\n$/,
  );
});

test('plays takes a turn of a record, a file of rows and standard input alike', () => {
  const cwd = folderWith({
    'game.gcg': Buffer.from(RECORD.replace('First', 'Prémier'), 'latin1'),
    'rows.txt': ROWS.join('\r\n'),
  });
  const run = (args, input?) => dawgle(['plays', ...args, '--json', '--top', '3'], { cwd, input }).stdout;
  const wanted = run([`${POSITION} ABDEQUZ/`]);
  expect(JSON.parse(wanted).plays).toHaveLength(3);
  expect([run(['game.gcg', '--turn', '2']), run(['rows.txt', 'ABDEQUZ']), run(['-', '--turn', '4'], RECORD)]).toEqual([
    wanted,
    wanted,
    wanted,
  ]);
  expect(dawgle(['plays', 'game.gcg', '--turn', '6'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('1 to 5'),
  });
});

test('plays names a missing rack, a missing file and a word that the dictionary lacks', () => {
  expect(dawgle(['plays', POSITION])).toMatchObject({ status: 2, stderr: expect.stringContaining('rack is empty') });
  expect(dawgle(['plays', '-', '--turn', '3'], { input: '' }).stderr).toContain('board is empty');
  expect(dawgle(['plays', 'lost.gcg'])).toMatchObject({ status: 2, stderr: expect.stringContaining('lost.gcg') });
  expect(dawgle(['plays', POSITION.replace('S', 'Z'), 'AT'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('ZOLVE'),
  });
});

test('plays starts with the game’s own words, unless a dictionary is given', () => {
  const countOf = (...args) => JSON.parse(dawgle(['plays', `${EMPTY_CGP} ZO/`, '--json', ...args]).stdout).count;
  expect(countOf('--game', 'words-with-friends')).toBe(0);
  expect(countOf('--game', 'words-with-friends', '--dict', 'en')).toBe(4);
  expect(countOf()).toBe(4);
});

test('plays prints as JSON what the library gives, with or without a limit', async () => {
  const english = await bundled('en');
  for (const limit of [undefined, 0, 3]) {
    const { stdout } = dawgle([
      'plays',
      POSITION,
      'ZZE?',
      '--json',
      ...(limit === undefined ? [] : ['--top', `${limit}`]),
    ]);
    expect(JSON.parse(stdout)).toEqual(findPlays(english, POSITION, { rack: 'ZZE?', limit }));
  }
});
