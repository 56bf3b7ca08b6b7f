import { ensurePackages } from './lib/install.mjs';
import { runNode, tool } from './lib/run.mjs';

ensurePackages();
const { ensureChromium } = await import('./lib/find-chromium.mjs');
process.env.CHROMIUM = ensureChromium();
runNode(['scripts/build.mjs']);
runNode(tool('vitest', 'vitest', ['run', ...process.argv.slice(2)]));
