import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { installDebianPackage } from './debian.mjs';
import { giveUp, succeeds, tool } from './run.mjs';

const NAMES = ['chromium', 'chromium-browser', 'chromium.exe'];
const MAC_APP = '/Applications/Chromium.app/Contents/MacOS/Chromium';

/** Branded Chrome is no candidate, because it ignores `--load-extension`. */
function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  // A snap can't read the temporary folders that the tests give it.
  const isUsable = (/** @type {string} */ path) => existsSync(path) && !realpathSync(path).endsWith('/snap');
  return [...onPath, MAC_APP, chromium.executablePath()].find(isUsable);
}

function downloadWithPlaywright() {
  console.log("Downloading Playwright's Chromium…");
  succeeds(process.execPath, tool('playwright-core', 'playwright-core', ['install', '--no-shell', 'chromium']));
}

/** The path of a Chromium that can load extensions: the one in `CHROMIUM`, an installed one, or a new one. */
export function ensureChromium() {
  const chosen = process.env.CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : giveUp(`CHROMIUM is set to ${chosen}, which does not exist.`);
  if (!findChromium()) installDebianPackage('chromium');
  if (!findChromium()) downloadWithPlaywright();
  return (
    findChromium() ??
    giveUp(
      'No Chromium was found, and none could be installed. Install it ("sudo apt install chromium",\n' +
        '"sudo dnf install chromium" or "brew install --cask chromium"), or set CHROMIUM to the path of one.',
    )
  );
}
