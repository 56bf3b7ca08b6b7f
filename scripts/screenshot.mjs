// Makes the README's picture: the practice page with its panel open.
import { join } from 'node:path';
import { ensurePackages } from './lib/install.mjs';
import { ROOT, runNode } from './lib/run.mjs';

ensurePackages();
runNode(['scripts/build.mjs']);
const { clickToolbar } = await import('./lib/browser.mjs');
const { openPractice } = await import('./lib/practice.mjs');

const { context, page, extensionId } = await openPractice({});
await page.setViewportSize({ width: 820, height: 680 });
const popup = await clickToolbar(page, extensionId);
await popup
  .getByRole('button', { name: 'Show on page' })
  .evaluate((/** @type {HTMLElement} */ button) => button.click());
await page.locator('dawgle-panel .overlay .path-line').waitFor();
await page.screenshot({ path: join(ROOT, 'docs/screenshot.png'), clip: { x: 32, y: 128, width: 788, height: 552 } });
await context.close();
console.log('Wrote docs/screenshot.png.');
