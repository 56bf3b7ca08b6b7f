// Makes the README's pictures: each practice game, with Dawgle's answer drawn on it.
import { join } from 'node:path';
import { ensurePackages } from './lib/install.mjs';
import { ROOT, runNode } from './lib/run.mjs';

ensurePackages();
runNode(['scripts/build.mjs']);
const { clickToolbar, practiceUrl } = await import('./lib/browser.mjs');
const { openPractice } = await import('./lib/practice.mjs');

const { context, page, extensionId } = await openPractice({});
await page.setViewportSize({ width: 920, height: 600 });
for (const kind of ['paths', 'word-search', 'strands', 'crossword']) {
  await page.goto(practiceUrl(extensionId, kind));
  await page.locator('header').evaluate((header) => header.remove());
  const popup = await clickToolbar(page, extensionId);
  await popup.getByRole('listbox').waitFor();
  await popup.getByRole('combobox', { name: 'Kind of puzzle' }).selectOption(kind);
  await popup
    .getByRole('button', { name: 'Show on page' })
    .evaluate((/** @type {HTMLElement} */ button) => button.click());
  await page.locator('dawgle-panel .overlay > *').first().waitFor({ state: 'attached' });
  await page.screenshot({ path: join(ROOT, `docs/pictures/${kind}.png`) });
  console.log(`Wrote docs/pictures/${kind}.png.`);
}
await context.close();
