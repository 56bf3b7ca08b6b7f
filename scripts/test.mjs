import { spawnSync } from 'node:child_process';
import { installDebianPackage } from './lib/debian.mjs';
import { ensurePackages } from './lib/install.mjs';
import { runNode, tool } from './lib/run.mjs';

ensurePackages();
const { ensureChromium } = await import('./lib/find-chromium.mjs');
process.env.CHROMIUM = ensureChromium();

const hasHunspell = () => !spawnSync('hunspell', ['-v']).error;
if (!hasHunspell()) installDebianPackage('hunspell');
if (!hasHunspell()) console.warn('Hunspell is not installed, so the tests that compare with it will not run.');

runNode(['scripts/build.mjs']);
runNode(tool('vitest', 'vitest', ['run', ...process.argv.slice(2)]));
