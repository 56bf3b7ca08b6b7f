import { expect, test } from 'vitest';
import { readRecord } from '../../shared/index.ts';
import { POSITION, RECORD, ROWS } from '../fixtures/crosswords.ts';
import { dawgle, folderWith } from '../support/command-line.ts';
import { ENGLISH_TILES, errorOf } from '../support/dictionaries.ts';

test('a record is replayed through notes, challenges, exchanges and words that are spelt out', () => {
  const turns = readRecord(RECORD, ENGLISH_TILES);
  expect(turns.map(({ rack, play }) => `${rack} ${play?.score}`)).toEqual([
    'EILOS?T 8',
    'ABDEQUZ 25',
    'AIINRTU undefined',
    'ABDEQUZ 6',
    'AENRTU? undefined',
  ]);
  expect(turns[2].board).toBe(ROWS.join('\n'));
  expect(turns[4].board.split('\n')[7]).toBe('....SOLvED.....');
});

test.each(['>one: ABC 8N CAB +7 7', '>one: ABC 8E CAB +7 7', '>one: ABC 1A C.B +7 7', '>one: what?'])(
  'a record is refused at the line %s',
  (line) => {
    expect(errorOf(() => readRecord(`>two: SOLVE 8E SOLVE +16 16\n${line}`, ENGLISH_TILES))).toMatchObject({
      code: 'badRecord',
      params: { line: 2 },
    });
  },
);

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
  expect(dawgle(['plays', 'lost.gcg'])).toMatchObject({ status: 2, stderr: expect.stringContaining('lost.gcg') });
  expect(dawgle(['plays', POSITION.replace('S', 'Z'), 'AT'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('ZOLVE'),
  });
});
