// This runs before anything is installed, so it imports only Node's own modules.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, ROOT, succeeds } from './run.mjs';

const STAMP = join(ROOT, 'node_modules/.installed-lockfile');

/** Installs the packages, unless they were installed from this very lockfile. */
export function ensurePackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) giveUp(`Dawgle needs Node 20.19 or later, not ${process.version}.`);

  const hash = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  console.log('Installing packages…');
  // No package needs an install script, and our own `prepare` would build a second time.
  const flags = ['--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'];
  if (!succeeds('npm', ['ci', ...flags])) giveUp('"npm ci" failed. Check the network, and try again.');
  writeFileSync(STAMP, hash);
}
