import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '#platform/clock';
import { send } from '../support/http';
import { useMarket } from '../support/market';
import { signUpStaff } from '../support/members';
import { answerPayment, buy, settle, startCheckout } from '../support/orders';
import { goPremium } from '../support/plans';
import { atProvider } from '../support/refunds';

const { shop, sell, newBuyer } = useMarket();

test('a studio sees its own paid lines, latest first, and can search and page them', async () => {
  const [product, other] = [await sell(1000), await sell(700)];
  const first = await buy(shop, await newBuyer('Ada'), [product.id, other.id]);
  const second = await buy(shop, await newBuyer('Grace'), [product.id], 'paypal');
  await startCheckout(shop, await newBuyer('Unpaid'), [product.id]);
  const list = (query = {}) =>
    product.studio.owner.api('GET /api/studios/{id}/sales', { params: { id: product.studio.id }, query });

  expect(await list()).toMatchObject({
    total: 2,
    items: [
      { ...second, buyer: { nickname: 'Grace' }, provider: 'paypal' },
      { ...first, totalCents: 1000, commissionCents: 100, earningsCents: 900 },
    ],
  });
  expect(await list({ limit: 1, offset: 1 })).toMatchObject({ total: 2, items: [first] });
  expect((await list({ q: 'GRA' })).items).toMatchObject([second]);
  expect((await list({ q: first.orderId })).items).toMatchObject([first]);
  expect((await list({ q: '%' })).total).toBe(0);
});

test('the spreadsheet has a row for each sale, and no cell that runs as a formula', async () => {
  const product = await sell(1250, { name: '=1+1, "Sword"' });
  const { orderId } = await buy(shop, await newBuyer('+Ada'), [product.id]);
  const response = await send(shop, `/api/studios/${product.studio.id}/sales.csv`, {
    token: product.studio.owner.token,
  });
  expect(response.headers.get('content-type')).toContain('text/csv');
  expect(parse(await response.text(), { columns: true, bom: true })).toMatchObject([
    {
      Order: orderId,
      Product: `'=1+1, "Sword"`,
      Buyer: "'+Ada",
      'Price (USD)': '12.50',
      'Earnings (USD)': '11.25',
    },
  ]);
});

test("the spreadsheet's net amounts, after a Premium studio's fees and a dispute's, add up to the balance", async () => {
  const { id, studio, pendingCents } = await sell(1000);
  const disputed = await buy(shop, await newBuyer(), [id]);
  await atProvider(shop, 'stripe', disputed, 'dispute');
  await goPremium(studio);
  await buy(shop, await newBuyer(), [id]);
  await shop.runJobs();
  const response = await send(shop, `/api/studios/${studio.id}/sales.csv`, { token: studio.owner.token });
  expect(parse(await response.text(), { columns: true, bom: true })).toMatchObject([
    { 'Earnings (USD)': '10.00', 'Fees (USD)': '0.59', 'Net (USD)': '9.41' },
    { 'Earnings taken back (USD)': '9.00', 'Fees (USD)': '15.00', 'Net (USD)': '-15.00' },
  ]);
  expect(await pendingCents()).toBe(941 - 1500);
});

test('a line keeps the commission rate that held at its checkout', async () => {
  const [product, admin] = [await sell(1000), await signUpStaff(shop, 'admin')];
  const checkout = await startCheckout(shop, await newBuyer(), [product.id]);
  await admin.api('PATCH /api/admin/settings', { body: { commissionBasisPoints: 2500 } });
  await answerPayment(checkout);
  await settle(shop, checkout);
  await buy(shop, await newBuyer(), [product.id]);
  await admin.api('PATCH /api/admin/settings', { body: { commissionBasisPoints: 1000 } });
  expect(await product.pendingCents()).toBe(900 + 750);
});

test("a buyer's list of orders holds those that were paid", async () => {
  const [first, second, buyer] = [await sell(500), await sell(500), await newBuyer()];
  const { orderId } = await buy(shop, buyer, [first.id]);
  await startCheckout(shop, buyer, [second.id]);
  expect(await buyer.api('GET /api/orders')).toMatchObject({ total: 1, items: [{ id: orderId }] });
});

test('earnings are pending for seven days, and available after', async () => {
  const product = await sell(1000);
  await buy(shop, await newBuyer(), [product.id]);
  shop.skipTime(7 * DAY - HOUR);
  expect(await product.balance()).toEqual({ pendingCents: 900, availableCents: 0, paidOutCents: 0 });
  shop.skipTime(HOUR);
  expect(await product.balance()).toEqual({ pendingCents: 0, availableCents: 900, paidOutCents: 0 });
});
