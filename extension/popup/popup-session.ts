import browser from 'webextension-polyfill';
import type { SessionEvent } from '../messaging/events.ts';
import type { ImagesApi } from '../messaging/images.ts';
import type { PopupSessionApi } from '../messaging/offscreen-api.ts';
import { isBusy, type Snapshot } from '../messaging/snapshot.ts';
import type { WordsApi } from '../messaging/words.ts';
import { type LiveSession, type SessionProps, useSession } from '../ui/use-session.ts';

export type PopupSession = LiveSession<PopupSessionApi & WordsApi & ImagesApi>;
export type TabProps = SessionProps & Pick<PopupSession, 'call'>;

/** The tab under the popup. It can't change while the popup is open. */
export const findingTab = browser.tabs.query({ active: true, currentWindow: true }).then(([tab]) => tab);
const portName = findingTab.then((tab) => (tab?.incognito ? 'incognito' : 'offscreen'));

/** A new offscreen document has the saved inputs, but no job and no result. */
function recover({ status, inputs }: Snapshot): SessionEvent[] {
  const resume: SessionEvent = { type: 'resume', inputs };
  return isBusy(status) || status.phase === 'solved' ? [resume, { type: 'solve' }] : [resume];
}

export function usePopupSession(): PopupSession {
  return useSession(recover, portName);
}
