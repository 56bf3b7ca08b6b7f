// Learns the leave values of the bundled dictionaries anew: npm run learn, or npm run learn -- fr for one of them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importTypeScript } from './lib/import-typescript.mjs';
import { ROOT } from './lib/run.mjs';

const TABLES = join(ROOT, 'shared/puzzles/crossword/leaves.json');
/** @type {typeof import('./lib/self-play.ts')} */
const { learnLeaves } = await importTypeScript('self-play');

for (const id of process.argv.length > 2 ? process.argv.slice(2) : ['en', 'fr', 'es']) {
  console.log(`Learning ${id}…`);
  const { key, weights } = await learnLeaves(readFileSync(join(ROOT, `dist/extension/dictionaries/${id}.dawg`)));
  const tables = { ...JSON.parse(readFileSync(TABLES, 'utf8')), [key]: weights.join(' ') };
  writeFileSync(TABLES, `${JSON.stringify(tables, undefined, 2)}\n`);
}
