import { buildDictionaries } from './lib/dictionaries.mjs';
import { writeCommonWords, writeDefinitions } from './lib/english-data.mjs';
import { writeNotices } from './lib/notices.mjs';
import { runNode, tool } from './lib/run.mjs';

const vite = (/** @type {string} */ config) =>
  tool('vite', 'vite', ['build', '--logLevel', 'warn', '--config', config]);

runNode(vite('vite.node.config.ts'));
runNode(tool('typescript', 'tsc', ['--project', 'shared/tsconfig.types.json']));
runNode(vite('vite.config.ts'));
await buildDictionaries();
writeCommonWords();
writeDefinitions();
writeNotices();
console.log('Built dist/extension and dist/node.');
