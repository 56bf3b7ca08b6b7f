import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ROOT } from './run.mjs';

const QUERY = '?assemblyscript';
const FLAGS = [
  '--enable',
  'simd',
  '-O3',
  '--runtime',
  'stub',
  '--noAssert',
  '--uncheckedBehavior',
  'always',
  '--use',
  'abort=',
];

/**
 * Compiles what is imported with `?assemblyscript`. The bytes go into the script, so that no file has to be fetched
 * and the library stays synchronous.
 * @returns {import('vite').Plugin}
 */
export function assemblyScript() {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const entry = id.slice(0, -QUERY.length);
      // A kernel may import from the folder that holds it, and from no further.
      const folder = dirname(dirname(entry));
      const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.ts'))
        .map((file) => join(folder, file));
      for (const source of sources) this.addWatchFile(source);
      const base64 = (await compiledOnce(entry, sources)).toString('base64');
      return `export default () => Uint8Array.from(atob('${base64}'), (byte) => byte.charCodeAt(0));`;
    },
  };
}

/**
 * A kernel takes seconds to compile, and goes into several bundles.
 * @param {string} entry
 * @param {string[]} sources
 */
async function compiledOnce(entry, sources) {
  const hash = createHash('sha256').update(FLAGS.join(' '));
  for (const file of [join(ROOT, 'node_modules/assemblyscript/package.json'), ...sources])
    hash.update(readFileSync(file));
  const path = join(ROOT, '.cache/kernels', `${hash.digest('hex')}.wasm`);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    const { default: asc } = await import('assemblyscript/asc');
    const { error, stderr } = await asc.main([relative('.', entry), '--outFile', 'out.wasm', ...FLAGS], {
      writeFile: (_, contents) => writeFileAtomic(path, Buffer.from(contents)),
    });
    if (error) throw new Error(stderr.toString());
  }
  return readFileSync(path);
}
