import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { fail } from '../../shared/errors.ts';
import { systemReason } from '../files.ts';

/** A daemon that was killed leaves its lock, which counts for nothing after this long. */
const STALE_MS = 3000;
const RETRY_MS = 250;

/** Keeps other daemons out of the store for as long as this process runs. `onLost` is called if one gets in. */
export async function lockStore(root: string, onLost: () => void): Promise<void> {
  await lock(root, {
    lockfilePath: join(root, 'daemon.lock'),
    stale: STALE_MS,
    retries: { retries: (STALE_MS + 1500) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
    onCompromised: onLost,
  }).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ELOCKED'
      ? fail('storeBusy', { path: root })
      : fail('fileUnwritable', { path: root, reason: systemReason(error) }),
  );
}
