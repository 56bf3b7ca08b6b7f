import type { Recognition } from '../../../shared/vision/recognise.ts';
import type { ImagesApi } from '../../messaging/images.ts';
import { type Catalog, entryFor } from '../dictionaries/catalog.ts';
import type { RecogniserApi } from './recogniser-worker.ts';
import { withOwnWorker } from './worker-handle.ts';

export function imagesApi(catalog: Catalog): ImagesApi {
  let reading: AbortController | undefined;
  return {
    async readImage({ url, dictionary, drawn }) {
      reading?.abort();
      reading = new AbortController();
      const { signal } = reading;
      const { letters, definition } = entryFor(catalog.entries, dictionary).tileSet;
      const alphabet = { letters: letters.map(({ text }) => text), language: definition.language };
      const file = await (await fetch(url)).blob();
      return withOwnWorker<RecogniserApi, Recognition | null>(
        new Worker(new URL('./recogniser-worker.ts', import.meta.url), { type: 'module' }),
        (worker) => worker.recognise(file, alphabet, drawn),
        signal,
      );
    },
  };
}
