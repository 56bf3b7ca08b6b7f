// Runs in a worker with little memory. It reads each text that it is sent, and answers with how that ended.
import { parentPort } from 'node:worker_threads';
import * as dawgle from '../../dist/node/index.js';

const { dictionary } = await dawgle.compileDictionary([{ words: ['at', 'cat', 'tact'] }], { tiles: 'en' });
const compile = (files) =>
  dawgle.compileDictionary(
    Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
    { tiles: 'en' },
  );

const READERS = {
  list: (text) => compile({ list: text }),
  stems: (text) => compile({ 'x.dic': text, 'x.aff': 'SFX A Y 1\nSFX A 0 s .\n' }),
  rules: (text) => compile({ 'x.dic': '1\ncat/A\n', 'x.aff': text }),
  wordsToFind: (text) => dawgle.readWordsToFind([{ name: 'list', bytes: Buffer.from(text) }], dictionary.tileSet),
  tiles: (text) => dawgle.readTileFile(Buffer.from(text)),
  board: (text) => dawgle.solve(dictionary, text, { rules: 'word-blitz' }),
  wordSearch: (text) => dawgle.solveWordSearch(dictionary, text),
  position: (text) => dawgle.findPlays(dictionary, text),
  record: (text) => dawgle.readRecord(text, dictionary.tileSet),
};

parentPort.on('message', async ({ reader, text }) => {
  try {
    await READERS[reader](text);
    parentPort.postMessage('read');
  } catch (error) {
    parentPort.postMessage(error instanceof dawgle.DawgleError ? 'refused' : error.stack);
  }
});
