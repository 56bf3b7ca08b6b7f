import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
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
  const latestRecover = useRef(recover);
  latestRecover.current = recover;
  const client = useMemo(
    () =>
      new SessionClient({
        recover: (last) => latestRecover.current(last),
        show: (snapshot) => setState({ snapshot }),
        showLost: (lost) =>
          setState(({ snapshot }) => ({
            snapshot: snapshot && { ...snapshot, status: { phase: 'idle' }, results: undefined },
            lost,
          })),
      }),
    [],
  );
  useLayoutEffect(() => () => client.close(), [client]);
  const send = useMemo(() => client.send.bind(client), [client]);
  return { ...state, send };
}
