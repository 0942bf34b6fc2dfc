import { expect, test, visit } from './support/test';

test('the API reference finds a call and shows its fields, with nothing loaded from elsewhere', async ({
  page,
  shop,
}) => {
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await visit(page, '/api/docs');
  await page.getByLabel('Find a call').fill('/v2/login');
  await page.getByRole('button', { name: 'Find', exact: true }).click();
  await page.locator('summary', { hasText: '/v2/login' }).click();
  await expect(page.getByText('sessionToken', { exact: true })).toBeVisible();
  expect([...origins]).toEqual([shop.url]);
});
