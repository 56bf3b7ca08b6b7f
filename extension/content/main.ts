import { readPage, toReading } from './reader/read-page.ts';

// Every toolbar click injects this script again, and the first copy stays in charge.
// A same-origin frame is left to the script of the page around it.
if (!window.frameElement) {
  globalThis.dawgleContent ??= {
    read() {
      const { candidates } = readPage();
      return { reading: toReading(candidates.map(({ board }) => board)), prominence: candidates[0]?.prominence ?? 0 };
    },
  };
}
