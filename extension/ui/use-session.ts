import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../shared/errors.ts';
import type { SessionEvent } from '../messaging/events.ts';
import type { PortName, SessionApi } from '../messaging/offscreen-api.ts';
import { SessionClient, type SessionView } from '../messaging/session-client.ts';
import type { Snapshot } from '../messaging/snapshot.ts';

export type Send = (event: SessionEvent) => Promise<void>;

export interface SessionProps {
  snapshot: Snapshot;
  send: Send;
}

export interface LiveSession<Api extends SessionApi> {
  /** Undefined until the offscreen document has answered. */
  snapshot?: Snapshot;
  /** Set while the offscreen document can't be reached, or after it has failed to carry out an event. */
  lost?: Problem;
  send: Send;
  call: SessionClient<Api>['call'];
}

export function useSession<Api extends SessionApi>(
  recover: SessionView['recover'],
  portName?: Promise<PortName>,
): LiveSession<Api> {
  const [state, setState] = useState<Pick<LiveSession<Api>, 'snapshot' | 'lost'>>({});
  const latestRecover = useRef(recover);
  latestRecover.current = recover;
  const client = useMemo(
    () =>
      new SessionClient<Api>(
        {
          recover: (last) => latestRecover.current(last),
          show: (snapshot) => setState({ snapshot }),
          showFailure: (lost) => setState((before) => ({ ...before, lost })),
          showLost: (lost) =>
            setState(({ snapshot }) => ({
              snapshot: snapshot && { ...snapshot, status: { phase: 'idle' }, results: undefined },
              lost,
            })),
        },
        portName,
      ),
    [],
  );
  useLayoutEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent) => persisted && client.reconnect();
    addEventListener('pageshow', onShow);
    return () => {
      removeEventListener('pageshow', onShow);
      client.close();
    };
  }, [client]);
  const methods = useMemo(() => ({ send: client.send.bind(client), call: client.call.bind(client) }), [client]);
  return { ...state, ...methods };
}
