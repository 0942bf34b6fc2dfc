import { signUp, signUpStaff } from '../support/members';
import { buy } from '../support/orders';
import { publishProduct } from '../support/products';
import { askForRefund } from '../support/refunds';
import { openStudio } from '../support/studios';
import type { ShopAddress } from '../support/http';
import { signInAs } from './support/sign-in';
import { expect, expectAccessible, test, visit } from './support/test';

async function sale(shop: ShopAddress) {
  const [studio, buyer] = [await openStudio(shop), await signUp(shop)];
  const product = await publishProduct(shop, studio, { priceCents: 2000 });
  return { studio, buyer, product, ...(await buy(shop, buyer, [product.id])) };
}

test('a buyer asks for a refund, is refused, and gets it from an admin', async ({ page, shop }) => {
  const { studio, buyer, product, orderId } = await sale(shop);
  await signInAs(page, shop, buyer);
  await visit(page, `/orders/${orderId}`);
  await page.getByRole('button', { name: 'Ask for a refund' }).click();
  await page.getByRole('button', { name: 'Send request' }).click();
  await expect(page.getByText('Say what went wrong.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'What went wrong?' }).fill('It crashes my server.');
  await page.getByRole('button', { name: 'Send request' }).click();
  await expect(page.getByText('Waiting for the studio')).toBeVisible();

  const { items } = await studio.owner.api('GET /api/studios/{id}/refund-requests', {
    params: { id: studio.id },
  });
  await studio.owner.api('POST /api/refund-requests/{id}/refusal', {
    params: { id: items[0].id },
    body: { reason: 'It runs on ours.' },
  });
  await visit(page, `/orders/${orderId}`);
  await page.getByRole('button', { name: 'Ask an admin to decide' }).click();
  await expect(page.getByText('Waiting for an admin')).toBeVisible();

  await signInAs(page, shop, await signUpStaff(shop, 'admin'));
  await visit(page, '/admin/refunds');
  await page.getByRole('button', { name: `Refund ${product.name}`, exact: true }).click();
  await page.getByRole('button', { name: 'Send refund' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: product.name })).toContainText('$20.00 refunded');
  expect((await buyer.api('GET /api/purchases')).items).toEqual([]);
});

test('a studio refuses a request, and refunds a part from its orders', async ({ page, shop }) => {
  const { studio, buyer, product, orderId } = await sale(shop);
  const { lines } = await buyer.api('GET /api/orders/{id}', { params: { id: orderId } });
  await askForRefund(shop, buyer, { orderId }, lines[0].id);
  await signInAs(page, shop, studio.owner);
  await visit(page, `/studio-dashboard/${studio.id}`);
  await page.getByRole('link', { name: /Answer 1 refund request/ }).click();
  await expect(page.getByText(/^Answer by \w.*, or the buyer can ask an admin/)).toBeVisible();
  await page.getByRole('button', { name: /^Decline the refund for/ }).click();
  await page.getByRole('textbox', { name: 'Reason' }).fill('It runs on ours.');
  await page.getByRole('button', { name: 'Decline the request' }).click();
  await expect(page.getByText('Declined by the studio')).toBeVisible();

  await visit(page, `/studio-dashboard/${studio.id}/orders`);
  await page.getByRole('button', { name: `Refund ${product.name}` }).click();
  await page.getByRole('textbox', { name: 'Amount' }).fill('25');
  await page.getByRole('button', { name: 'Send refund' }).click();
  await expect(page.getByText('Only $20.00 is left to refund.')).toBeVisible();
  await page.getByRole('textbox', { name: 'Amount' }).fill('5');
  await page.getByRole('button', { name: 'Send refund' }).click();
  await expect(page.getByRole('row', { name: product.name })).toContainText(/\$5\.00 refunded.*\$13\.50/);
});

test("a dispute opened in the sandbox's dashboard is answered by an admin", async ({ page, shop }) => {
  const { buyer, orderId } = await sale(shop);
  await page.goto(`${shop.url}/sandbox/stripe/payments?order=${orderId}`);
  await page.getByRole('button', { name: 'Dispute' }).click();
  await expect(page.getByText('A dispute over $20.00 is open.')).toBeVisible();
  await expect
    .poll(async () => (await buyer.api('GET /api/orders/{id}', { params: { id: orderId } })).status, {
      timeout: 30_000,
    })
    .toBe('disputed');

  await signInAs(page, shop, await signUpStaff(shop, 'admin'));
  await visit(page, '/admin/disputes');
  await page.getByRole('link', { name: buyer.email }).click();
  await page.getByRole('textbox', { name: 'Why the payment is valid' }).fill('It was delivered.');
  await page.getByRole('button', { name: 'Send to Stripe' }).click();
  await expect(page.getByText('Under review')).toBeVisible();
});
