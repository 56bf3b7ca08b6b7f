import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './lib/install.mjs';
import { ROOT, runNode } from './lib/run.mjs';

ensurePackages();
runNode(['scripts/build.mjs']);
const { storeZipOf } = await import('./lib/store-zip.mjs');

const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
for (const [folder, suffix] of [
  ['dist/extension', ''],
  ['dist/firefox', '-firefox'],
]) {
  const path = join(ROOT, `${name}-${version}${suffix}.zip`);
  writeFileSync(path, storeZipOf(join(ROOT, folder)));
  console.log(`Wrote ${path}`);
}
