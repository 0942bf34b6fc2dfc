import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { apiFor, mailTo, send } from '../http';
import { logIn, newEmail, PASSWORD, signUp } from '../members';
import { buy } from '../orders';
import { publishProduct } from '../products';
import type { TestShop } from '../shop';
import { openStudio } from '../studios';

export type SaleRecord = Awaited<ReturnType<typeof storeSale>>;

const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Leaves a sale, a review and a queued mail in the shop, and gives what it takes to find them again. */
export async function storeSale(shop: TestShop) {
  const studio = await openStudio(shop);
  const product = await publishProduct(shop, studio, {
    name: 'Café ⚔ "Keep"',
    priceCents: 2000,
    pictures: 1,
  });
  const buyer = await signUp(shop);
  const { orderId } = await buy(shop, buyer, [product.id]);
  const review = { rating: 5, comment: 'Two lines,\nand a \\ between.' };
  await buyer.api('POST /api/products/{id}/reviews', { params: { id: product.id }, body: review });
  await shop.runJobs();

  const awaitsMail = newEmail();
  await shop.api('POST /v2/register', {
    body: { email: awaitsMail, password: PASSWORD, profile: { nickname: 'Newcomer' } },
  });
  return {
    password: PASSWORD,
    buyer: buyer.email,
    seller: studio.owner.email,
    awaitsMail,
    studioId: studio.id,
    productId: product.id,
    orderId,
    review,
    fileSha256: sha256(product.file),
  };
}

/** The sale is all there, and the shop can make another. */
export async function expectStoredSale(shop: TestShop, sale: SaleRecord) {
  const { password, productId, orderId } = sale;
  const params = { id: productId };
  const buyer = await logIn(shop, { email: sale.buyer, password });
  expect((await buyer.api('GET /api/purchases')).items).toMatchObject([{ productId, orderId }]);
  const download = await send(shop, `/api/products/${productId}/download`, {
    token: buyer.token,
    redirect: 'follow',
  });
  expect(sha256(new Uint8Array(await download.arrayBuffer()))).toBe(sale.fileSha256);
  expect((await shop.api('GET /api/products/{id}/reviews', { params })).items).toMatchObject([sale.review]);
  expect((await shop.api('GET /api/products', { query: { q: 'keep' } })).items).toMatchObject([params]);
  expect(await mailTo(shop, sale.awaitsMail)).toHaveLength(1);
  expect((await mailTo(shop, sale.buyer)).map(({ subject }) => subject).join()).toMatch(/receipt/i);

  await buy(shop, await signUp(shop), [productId]);
  const { token } = await logIn(shop, { email: sale.seller, password });
  const balance = await apiFor(shop, token)('GET /api/studios/{id}/balance', {
    params: { id: sale.studioId },
  });
  expect(balance.pendingCents + balance.availableCents).toBe(3600);
  expect(await shop.auditFaults()).toEqual([]);
}
