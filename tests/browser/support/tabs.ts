// Loading the shop's scripts into a new browser costs as much as a short test. So a worker's tests hand their tabs
// on, with the cache and nothing else.
import { mock } from 'node:test';
import type { Browser, Page } from '@playwright/test';
import { usualScreen } from './usual-screen';

export interface Tab {
  page: Page;
  /** Whether a test changed what cannot be changed back. */
  isSpent: () => boolean;
}

export async function openTab(browser: Browser): Promise<Tab> {
  const context = await browser.newContext();
  const page = await context.newPage();
  const lasting = [
    mock.method(page, 'addInitScript'),
    mock.method(context, 'addInitScript'),
    mock.method(context, 'newCDPSession'),
    mock.method(context.clock, 'install'),
    mock.method(context.clock, 'setFixedTime'),
  ];
  return { page, isSpent: () => page.isClosed() || lasting.some((each) => each.mock.callCount() > 0) };
}

export async function resetTab({ page }: Tab) {
  const context = page.context();
  for (const other of context.pages()) if (other !== page) await other.close();
  for (const event of ['request', 'response', 'dialog']) page.removeAllListeners(event);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await forgetStorage(page);
  await Promise.all([
    context.clearCookies(),
    context.clearPermissions(),
    page.emulateMedia({ media: null, colorScheme: 'light', reducedMotion: usualScreen.reducedMotion }),
    page.setViewportSize(usualScreen.viewport),
    page.mouse.move(-1, -1),
  ]);
}

export async function forgetStorage(page: Page) {
  // Here no script of the shop can write to it again.
  await page.goto('/robots.txt');
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}
