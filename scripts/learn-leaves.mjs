// Learns the leave values of the bundled dictionaries anew: npm run learn, or npm run learn -- fr for one of them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { assemblyScript } from './lib/assemblyscript.mjs';
import { ROOT } from './lib/run.mjs';

const TABLES = join(ROOT, 'shared/puzzles/crossword/leaves.json');
const outDir = join(ROOT, '.cache/self-play');

// Node can't run the engine's TypeScript.
await build({
  configFile: false,
  publicDir: false,
  plugins: [assemblyScript()],
  logLevel: 'warn',
  build: { ssr: join(ROOT, 'scripts/lib/self-play.ts'), outDir },
});
/** @type {typeof import('./lib/self-play.ts')} */
const { learnLeaves } = await import(pathToFileURL(join(outDir, 'self-play.js')).href);

for (const id of process.argv.length > 2 ? process.argv.slice(2) : ['en', 'fr', 'es']) {
  console.log(`Learning ${id}…`);
  const { key, weights } = await learnLeaves(readFileSync(join(ROOT, `dist/extension/dictionaries/${id}.dawg`)));
  const tables = { ...JSON.parse(readFileSync(TABLES, 'utf8')), [key]: weights.join(' ') };
  writeFileSync(TABLES, `${JSON.stringify(tables, undefined, 2)}\n`);
}
