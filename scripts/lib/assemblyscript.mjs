import { readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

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
      for (const file of readdirSync(dirname(entry))) this.addWatchFile(join(dirname(entry), file));
      const { default: asc } = await import('assemblyscript/asc');
      let base64 = '';
      const { error, stderr } = await asc.main([relative('.', entry), '--outFile', 'out.wasm', ...FLAGS], {
        writeFile(_, contents) {
          base64 = Buffer.from(contents).toString('base64');
        },
      });
      if (error) this.error(stderr.toString());
      return `export default () => Uint8Array.from(atob('${base64}'), (byte) => byte.charCodeAt(0));`;
    },
  };
}
