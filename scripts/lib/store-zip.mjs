import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';

/** Any fixed date, so that the same build always gives the same zip. */
const MODIFIED = new Date(2020, 0, 1);

/**
 * A built extension as a store takes it. Chrome's gives out its own id, and refuses a manifest's `key`.
 * @param {string} folder
 */
export function storeZipOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]);
  const { key: _, ...manifest } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const manifestFile = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  return zipSync({ ...Object.fromEntries(files), 'manifest.json': manifestFile }, { mtime: MODIFIED });
}
