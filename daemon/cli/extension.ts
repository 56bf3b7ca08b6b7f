import { resolve } from 'node:path';
import { extensionPath } from '../package-paths.ts';
import { printLines } from './output.ts';

/** Only the path goes to stdout, so that a script can use it. */
export async function run(): Promise<void> {
  await printLines([resolve(extensionPath())]);
  process.stderr.write(`
To load it into Chrome:
  1. Open chrome://extensions and turn on Developer mode.
  2. Click "Load unpacked" and choose the folder above.
  3. Click the puzzle-piece button in the toolbar, and pin Dawgle.
`);
}
