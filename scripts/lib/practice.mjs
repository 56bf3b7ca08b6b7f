import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { launch, practiceUrl, serviceWorkerOf } from './browser.mjs';
import { ROOT } from './run.mjs';

export const PROFILE = join(ROOT, '.profile');
export const HAS_DISPLAY = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * Opens Chromium on the extension's practice page.
 * @param {Parameters<typeof launch>[0]} options
 */
export async function openPractice(options) {
  // Until the version changes, a kept profile would run the service worker of an earlier build.
  if (options?.profile) rmSync(join(options.profile, 'Default/Service Worker'), { recursive: true, force: true });
  const context = await launch({ ...options, args: ['--hide-crash-restore-bubble', ...(options?.args ?? [])] });
  const extensionId = new URL((await serviceWorkerOf(context)).url()).host;
  const page = context.pages()[0] ?? (await context.newPage());
  await page.goto(practiceUrl(extensionId));
  return { context, page, extensionId };
}
