export const DAEMON_HOST = '127.0.0.1';
export const DEFAULT_PORT = 7431;
/** Follows from the `key` in the manifest. A store build has another. */
export const UNPACKED_ORIGIN = 'chrome-extension://mcjmddfhbgonodpoojhlininpndoding';

/** The command that starts a daemon which this origin can reach. */
export function serveCommand(origin: string, port: number): string {
  const options = [port !== DEFAULT_PORT && `--port ${port}`, origin !== UNPACKED_ORIGIN && `--allow-origin ${origin}`];
  return ['dawgle serve', ...options.filter(Boolean)].join(' ');
}
