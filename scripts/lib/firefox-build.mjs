// Firefox gets the same files as Chrome, under a manifest with other keys.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.mjs';

export const ADD_ON = join(ROOT, 'dist/firefox');

export const GECKO = {
  // Firefox files a user's data under this, so it must never change.
  id: '{6f1d3b0e-5c1a-4d7e-9b52-da6f1e0a7c44}',
  // Before it, a content script can't give the panel its style sheet.
  strict_min_version: '153.0',
  data_collection_permissions: { required: ['none'] },
};

export function writeFirefoxBuild() {
  rmSync(ADD_ON, { recursive: true, force: true });
  cpSync(join(ROOT, 'dist/extension'), ADD_ON, { recursive: true });
  const path = join(ADD_ON, 'manifest.json');
  const { key: _key, minimum_chrome_version: _version, ...chrome } = JSON.parse(readFileSync(path, 'utf8'));
  const manifest = {
    ...chrome,
    background: { scripts: [chrome.background.service_worker], type: 'module' },
    permissions: chrome.permissions.filter((/** @type {string} */ name) => name !== 'offscreen'),
    browser_specific_settings: { gecko: GECKO },
  };
  writeFileSync(path, `${JSON.stringify(manifest, null, 2)}\n`);
}
