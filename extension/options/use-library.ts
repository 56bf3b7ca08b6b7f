import { useEffect, useState } from 'preact/hooks';
import { type Problem, toProblem } from '../../shared/errors.ts';
import { connectToOffscreen } from '../messaging/connection.ts';
import type { LibrarySnapshot } from '../messaging/library.ts';
import type { FullApi } from '../messaging/offscreen-api.ts';

export interface LiveLibrary {
  library: LibrarySnapshot;
  api: FullApi;
}

const RECONNECT_MS = 500;

/** Follows the offscreen document's dictionaries for as long as the page is open. */
export function useLibrary(): { live?: LiveLibrary; lost?: Problem } {
  const [live, setLive] = useState<LiveLibrary>();
  const [lost, setLost] = useState<Problem>();
  useEffect(() => {
    async function follow(): Promise<void> {
      try {
        const { api } = await connectToOffscreen<FullApi>('library');
        await api.checkDictionaries();
        for (let library = await api.libraryAfter(-1); ; library = await api.libraryAfter(library.revision)) {
          setLive({ library, api });
          setLost(undefined);
        }
      } catch (error) {
        setLost(toProblem(error));
        setTimeout(follow, RECONNECT_MS);
      }
    }
    void follow();
  }, []);
  return { live, lost };
}
