// Rebuilds on every change and reloads the extension, so that what runs is always the build that ships.
import { watch } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './lib/install.mjs';
import { ROOT, runNode, succeeds } from './lib/run.mjs';

const WATCHED = ['extension', 'shared', 'daemon'];
const SETTLE_MS = 150;

ensurePackages();
runNode(['scripts/build.mjs']);
const { browserSession, EXTENSION, practiceUrl } = await import('./lib/browser.mjs');
const { HAS_DISPLAY, openPractice, PROFILE } = await import('./lib/practice.mjs');

const args = ['--enable-unsafe-extension-debugging'];
const { context, extensionId } = await openPractice({ profile: PROFILE, headless: !HAS_DISPLAY, args });
context.on('close', () => process.exit());
const session = await browserSession(context);

async function rebuild() {
  if (!succeeds(process.execPath, ['scripts/build.mjs'])) return;
  // A reload closes the extension's pages, and the browser with them if they are its last.
  const page = await context.newPage();
  await session.send('Extensions.loadUnpacked', { path: EXTENSION });
  await page.goto(practiceUrl(extensionId));
  console.log('Reloaded the extension.');
}

/** @type {NodeJS.Timeout | undefined} */
let timer;
function onChange() {
  clearTimeout(timer);
  timer = setTimeout(() => rebuild().catch(console.error), SETTLE_MS);
}

for (const folder of WATCHED) watch(join(ROOT, folder), { recursive: true }, onChange);
watch(ROOT, (_, file) => file === 'manifest.json' && onChange());
console.log(`Watching manifest.json, ${WATCHED.join(', ')}. Press Ctrl+C to stop.`);
