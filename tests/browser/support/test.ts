import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import type { ShopAddress } from '../../support/http';
import { openTab, resetTab, type Tab } from './tabs';
import { usualScreen } from './usual-screen';

export { expect };

interface Fixtures {
  /** `settings` let a command reach the same shop. */
  shop: ShopAddress & { settings: Record<string, string> };
  /** A page in a browser of its own, with no cookie or cart in common. */
  anotherPerson: () => Promise<Page>;
}

export const test = base.extend<Fixtures, { idleTabs: Tab[] }>({
  shop: ({ baseURL }, provide) =>
    provide({ url: baseURL ?? '', settings: JSON.parse(process.env.BROWSER_TEST_SETTINGS ?? '{}') }),
  idleTabs: [({ browser: _closesThem }, provide) => provide([]), { scope: 'worker' }],
  async anotherPerson({ browser, idleTabs, viewport, contextOptions, javaScriptEnabled, hasTouch }, provide) {
    const screen = { viewport, ...contextOptions };
    const isUsual = javaScriptEnabled && !hasTouch && isDeepStrictEqual(screen, usualScreen);
    const tabs: Tab[] = [];
    const errors: string[] = [];
    await provide(async () => {
      const tab = (isUsual && idleTabs.shift()) || (await openTab(browser));
      tabs.push(tab);
      collectErrors(tab.page.context(), errors);
      return tab.page;
    });
    expect.soft(errors).toEqual([]);
    for (const tab of tabs) {
      const context = tab.page.context();
      if (!isUsual || tab.isSpent()) await context.close();
      else {
        context.removeAllListeners('weberror').removeAllListeners('console');
        await resetTab(tab);
        idleTabs.push(tab);
      }
    }
  },
  page: async ({ anotherPerson }, provide) => provide(await anotherPerson()),
  context: ({ page }, provide) => provide(page.context()),
});

/** Any uncaught error or console error fails a test, but for the browser's note of a refused request. */
function collectErrors(context: BrowserContext, errors: string[]) {
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      errors.push(message.text());
  });
}

/** Opens a page and waits until React has taken it over, so that the first click counts. */
export async function visit(page: Page, path: string) {
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}

export async function hydrated(page: Page) {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** By every rule, or by those named. */
export async function expectAccessible(page: Page, rules?: string[]) {
  // Once for each document, since loading axe costs as much as running it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axeSource};undefined`);
  const found = await page.evaluate(async (runOnly) => {
    const fades = document
      .getAnimations()
      .filter((each) => Number.isFinite(each.effect?.getComputedTiming().endTime));
    for (const fade of fades) fade.finish();
    const axe: typeof Axe = Reflect.get(window, 'axe');
    const { violations } = await axe.run({ reporter: 'no-passes', ...(runOnly && { runOnly }) });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`);
  }, rules);
  expect.soft(found).toEqual([]);
}
