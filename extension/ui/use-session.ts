import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../shared/errors.ts';
import type { SessionEvent, Snapshot } from '../messaging/session.ts';
import { SessionClient, type SessionView } from '../messaging/session-client.ts';

export type Send = (event: SessionEvent) => Promise<void>;

export interface LiveSession {
  /** Undefined until the offscreen document has answered. */
  snapshot?: Snapshot;
  /** Set while the offscreen document can't be reached. */
  lost?: Problem;
  send: Send;
}

export function useSession(recover: SessionView['recover']): LiveSession {
  const [state, setState] = useState<Omit<LiveSession, 'send'>>({});
  const client = useMemo(
    () =>
      new SessionClient({
        recover,
        show: (snapshot) => setState({ snapshot }),
        showLost: (lost) =>
          setState(({ snapshot }) => ({
            snapshot: snapshot && { ...snapshot, status: { phase: 'idle' }, results: undefined },
            lost,
          })),
      }),
    [recover],
  );
  useEffect(() => () => client.close(), [client]);
  const send = useMemo(() => client.send.bind(client), [client]);
  return { ...state, send };
}
