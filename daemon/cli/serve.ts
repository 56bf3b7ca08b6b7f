import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { startDaemon } from '../server/daemon.ts';
import { printable, printLines, warn } from './output.ts';

interface Options {
  port: number;
  store?: string;
  watch?: string;
  allowOrigin?: string[];
}

export async function run({ port, store, watch, allowOrigin = [] }: Options): Promise<void> {
  const storeFolder = resolve(store ?? envPaths('dawgle', { suffix: '' }).data);
  const watchFolder = watch && resolve(watch);
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stopping.abort());
  const daemon = await startDaemon({ port, storeFolder, watchFolder, origins: allowOrigin, log: warn, stopping });
  const watching = watchFolder ? [`Watching: ${watchFolder}`] : [];
  await printLines([`Listening on ${daemon.address}`, `Store: ${storeFolder}`, ...watching].map(printable));
  await daemon.stopped;
}
