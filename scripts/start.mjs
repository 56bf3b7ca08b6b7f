import { ensurePackages } from './lib/install.mjs';
import { runNode } from './lib/run.mjs';

ensurePackages();
runNode(['scripts/build.mjs']);
// These need the packages that were just installed.
const { clickToolbar, EXTENSION } = await import('./lib/browser.mjs');
const { HAS_DISPLAY, openPractice, PROFILE } = await import('./lib/practice.mjs');

console.log(`
To use Dawgle in your everyday Chrome:
  1. Open chrome://extensions and turn on Developer mode.
  2. Click "Load unpacked" and choose ${EXTENSION}
  3. Click the puzzle-piece button in the toolbar, and pin Dawgle.
`);

const { context, page, extensionId } = await openPractice({ profile: PROFILE, headless: !HAS_DISPLAY });
if (HAS_DISPLAY) {
  console.log('Chromium is open on the practice page. Close it to finish.');
} else {
  console.log('There is no display, so Chromium runs headless and the toolbar button is clicked for you.\n');
  const popup = await clickToolbar(page, extensionId);
  const words = popup.getByRole('listbox').locator('.word');
  await words.first().waitFor();
  console.log(`${await popup.getByRole('textbox').first().inputValue()}\n`);
  console.log(await popup.getByRole('heading', { level: 2 }).innerText());

  const total = Number(await popup.getByRole('listbox').getByRole('option').first().getAttribute('aria-setsize'));
  for (let printed = 0; printed < total; ) {
    await popup.locator(`#word-${printed}`).waitFor();
    const onPage = await words.allInnerTexts();
    console.log(onPage.join(' '));
    printed += onPage.length;
    await popup.getByRole('listbox').press('PageDown');
  }
  await context.close();
}
