import { fileURLToPath } from 'node:url';

/** A path in the built extension. Every file of the Node build lies in `dist/node`, beside it. */
export function extensionPath(relative = ''): string {
  return fileURLToPath(new URL(/* @vite-ignore */ `../extension/${relative}`, `${import.meta.url}`));
}
