import type { IncomingMessage } from 'node:http';
import { excerpt, fail } from '../../shared/errors.ts';
import { UNPACKED_ORIGIN } from '../../shared/protocol/address.ts';

export function allowedOrigins(given: readonly string[]): Set<string> {
  const normal = given.map(
    (origin) =>
      /^([a-z][a-z+.-]*:\/\/[^/*\s]+)\/?$/.exec(origin.toLowerCase())?.[1] ??
      fail('badOrigin', { origin: excerpt(origin) }),
  );
  return new Set([UNPACKED_ORIGIN, ...normal]);
}

/** Any web page can open a socket to loopback, or rebind its own host name to it. Only local programs send no Origin. */
export function isWelcome({ headers }: IncomingMessage, origins: ReadonlySet<string>): boolean {
  const origin = headers.origin ?? headers['sec-websocket-origin'];
  const isLoopback = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(headers.host ?? '');
  return isLoopback && (origin === undefined || origins.has(`${origin}`));
}
