// Runs before the popup's own code has loaded, so that the offscreen document starts meanwhile. It imports no code.
import type { BackgroundRequest } from '../messaging/background-requests.ts';

// The session asks again, and reports a failure.
chrome.runtime.sendMessage({ method: 'ensureOffscreen', args: [] } satisfies BackgroundRequest).catch(() => {});
