import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { signUp } from '../support/members';
import { buy } from '../support/orders';
import { publishProduct } from '../support/products';
import { uploadRelease } from '../support/releases';
import { openStudio } from '../support/studios';
import { signInAs } from './support/sign-in';
import { expect, expectAccessible, test, visit } from './support/test';

async function downloadedText(page: Page, link: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return readFile(await download.path(), 'utf8');
}

test('a buyer searches their purchases, downloads any release and opens the receipt', async ({
  page,
  shop,
}) => {
  const studio = await openStudio(shop);
  const buyer = await signUp(shop);
  await signInAs(page, shop, buyer);
  await visit(page, '/purchases');
  await expect(page.getByText('No purchases yet')).toBeVisible();

  const quartz = await publishProduct(shop, studio, { name: 'Quartz Ledger', file: 'first' });
  const other = await publishProduct(shop, studio, { name: 'Basalt Ledger' });
  const { orderId } = await buy(shop, buyer, [quartz.id, other.id]);
  await uploadRelease(shop, studio.owner, quartz.id, {
    version: '1.1.0',
    changelog: '- Mended',
    file: 'second',
  });

  await visit(page, '/purchases');
  const purchases = page.getByRole('list', { name: 'Purchases' }).getByRole('heading');
  await expect(purchases).toHaveCount(2);
  await page.getByLabel('Search your purchases').fill('quartz');
  await expect(purchases).toHaveText(['Quartz Ledger']);
  await expectAccessible(page);
  expect(await downloadedText(page, page.getByRole('link', { name: 'Download', exact: true }))).toBe(
    'second',
  );

  const json = { code: 'STORAGE_UNAVAILABLE', message: "The shop's file storage is not answering." };
  await page.route('**/download*', (route) => route.fulfill({ status: 503, json }), { times: 2 });
  await page.getByRole('link', { name: 'Download', exact: true }).click();
  await expect(page.getByText(json.message)).toBeVisible();

  await page.getByRole('link', { name: 'All releases' }).click();
  await expect(page.getByText('Mended')).toBeVisible();
  await expectAccessible(page);
  expect(
    await downloadedText(page, page.getByRole('list', { name: 'Files of 1.0.0' }).getByRole('link')),
  ).toBe('first');
  await page.getByRole('link', { name: 'Receipt' }).click();
  await expect(page).toHaveURL(`/orders/${orderId}`);
});
