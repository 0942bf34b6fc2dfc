import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import type { ShopAddress } from '../../support/http';

export { expect };

export const test = base.extend<{ shop: ShopAddress }>({
  shop: ({ baseURL }, provide) => provide({ url: baseURL ?? '' }),
  /** Any uncaught error or console error fails the test, but for the browser's note of a refused request. */
  async context({ context }, provide) {
    const errors: string[] = [];
    context.on('weberror', (error) => errors.push(String(error.error())));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        errors.push(message.text());
    });
    await provide(context);
    expect(errors).toEqual([]);
  },
});

/** Opens a page and waits until React has taken it over, so that the first click counts. */
export async function visit(page: Page, path: string) {
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}

export async function hydrated(page: Page) {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

export async function expectAccessible(page: Page) {
  await page.evaluate(() => {
    const fades = document
      .getAnimations()
      .filter((each) => Number.isFinite(each.effect?.getComputedTiming().endTime));
    for (const fade of fades) fade.finish();
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`)).toEqual(
    [],
  );
}
