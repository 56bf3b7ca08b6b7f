import { execFileSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dawgle, folderWith } from '../support/command-line.ts';
import { Client, startDaemon } from '../support/daemon.ts';
import { manyWords } from '../support/dictionaries.ts';
import { median, medianOf, millisecondsFor, report } from './figures.ts';
import { shuffledList } from './inputs.ts';

test.each([1, 10])('compiling %i times the English list', async (times) => {
  const words = shuffledList(times);
  const folder = folderWith({ 'list.txt': words.join('\n') });
  const compile = () =>
    expect(dawgle(['compile', 'list.txt', '--tiles', 'en', '-o', 'out.dawg'], { cwd: folder }).status).toBe(0);
  report(
    `Compiling ${words.length} shuffled words, whole process`,
    await medianOf(5, () => millisecondsFor(compile)),
    'ms',
  );
  report('Their .dawg file', statSync(join(folder, 'out.dawg')).size / 1000, 'kB');

  if (spawnSync('dawgdic-build', ['--help']).error) return console.log('Install dawgdic-tools to compare with it.');
  const pipeline = 'LC_ALL=C sort -u list.txt | dawgdic-build | gzip > out.gz';
  const rival = () => execFileSync('sh', ['-c', pipeline], { cwd: folder, stdio: 'ignore' });
  report('The same with sort, dawgdic-build and gzip', await medianOf(5, () => millisecondsFor(rival)), 'ms');
  report('Their file', statSync(join(folder, 'out.gz')).size / 1000, 'kB');
});

test('expanding a Hunspell dictionary', async () => {
  const args = [
    'compile',
    'node_modules/dictionary-es/index.dic',
    '--tiles',
    'es',
    '-o',
    join(folderWith(), 'es.dawg'),
  ];
  const compile = () => expect(dawgle(args).status).toBe(0);
  report('Compiling Spanish from Hunspell, whole process', await medianOf(5, () => millisecondsFor(compile)), 'ms');
});

/** Runs in a process of its own, so that nothing is warm and nothing else is on the heap. */
const LOAD_AND_SOLVE = `
  import { readFileSync } from 'node:fs';
  import { loadDictionary, solve } from './dist/node/index.js';
  async function held() {
    // Buffers are freed in the background, and are counted only by a later collection.
    for (let round = 0; round < 3; round++) await gc({ type: 'major', execution: 'async' });
    return process.memoryUsage().heapUsed + process.memoryUsage().external;
  }
  const bytes = readFileSync('dist/extension/dictionaries/en.dawg');
  const before = await held();
  const start = performance.now();
  globalThis.dictionary = await loadDictionary(bytes);
  solve(dictionary, 'RATS\\nEINO\\nTLDE\\nSAMP');
  console.log(JSON.stringify({ time: performance.now() - start, memory: (await held()) - before }));`;

test('loading English', () => {
  const args = ['--expose-gc', '--input-type=module', '--eval', LOAD_AND_SOLVE];
  const runs = Array.from({ length: 9 }, () => JSON.parse(execFileSync('node', args)));
  report('Loading English and solving a first board, cold', median(runs.map(({ time }) => time)), 'ms');
  report('Memory that it then holds', median(runs.map(({ memory }) => memory)) / 1e6, 'MB');
});

test('the daemon, while it compiles', async () => {
  const { url } = await startDaemon();
  const [client, other] = [await Client.ready(url), await Client.ready(url)];
  const files = [await client.upload('big.txt', manyWords(1_000_000).join('\n'))];
  const responses = [];
  void client.compile('big', '', { files }).then((response) => responses.push(response));
  const times = [];
  while (responses.length === 0) times.push(await millisecondsFor(() => other.call('dictionary/list')));
  expect(responses[0].result.dictionary.words).toBe(1_000_000);
  report(`A list request while a million words compile: median of ${times.length}`, median(times), 'ms');
  report(
    'The slowest of them',
    times.reduce((a, b) => Math.max(a, b)),
    'ms',
  );
});
