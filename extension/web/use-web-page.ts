// What the web app adds to the app: shared files, and keeping what has been used.
import { useEffect } from 'preact/hooks';
import { bundledPath, commonnessPath, isBundled } from '../../shared/bundled.ts';
import type { AppApi } from '../app/api/app-api.ts';
import { fetchData } from '../app/data-files.ts';
import { useAddress } from '../app/views/app/use-address.ts';
import { openFile } from '../app/views/app/use-files.ts';
import { type PageParts, useHost } from '../app/views/host.ts';
import type { LiveSession } from '../app/views/use-session.ts';
import { keepOffline } from './offline.ts';
import { takeShared } from './shared-files.ts';

/** The rest of the app is fetched after the first answer, or after this long without one. */
const KEEP_AFTER_MS = 10_000;

export function useWebPage(session: LiveSession<AppApi>): PageParts {
  const [host, page] = [useHost(), useAddress(session)];
  const { snapshot, send } = session;
  const used = snapshot?.results && snapshot.dictionary.id;

  useEffect(() => {
    if (!page.isReady) return;
    void takeShared().then((files) => files.map((file) => openFile(file, host, send)));
    const timer = setTimeout(keepOffline, KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [page.isReady]);
  useEffect(() => void (used && keepDictionary(used)), [used]);
  // Otherwise a browser that is short of room may drop the user's boards and words.
  useEffect(() => void (snapshot?.hasOwn && navigator.storage?.persist?.().catch(() => {})), [snapshot?.hasOwn]);
  return page;
}

/** What was fetched before there was a service worker has to pass through it once. */
async function keepDictionary(id: string): Promise<void> {
  const wasKept = Boolean(navigator.serviceWorker?.controller);
  await keepOffline();
  if (wasKept || !isBundled(id)) return;
  const paths = [bundledPath(id), commonnessPath(id)].filter((path) => path !== undefined);
  await Promise.allSettled(paths.map(async (path) => (await fetchData(path)).arrayBuffer()));
}
