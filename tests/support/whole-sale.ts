import { expect } from 'vitest';
import { mailTo, send, type ShopAddress } from './http';
import { signUp } from './members';
import { buy } from './orders';
import { publishProduct } from './products';
import { openStudio } from './studios';

/** The shop's main job over HTTP, from a new studio to a download. Gives a check that it all still holds. */
export async function makeSale(shop: ShopAddress, provider: 'stripe' | 'paypal') {
  const studio = await openStudio(shop);
  const product = await publishProduct(shop, studio, { priceCents: 2000 });
  const buyer = await signUp(shop);
  await buy(shop, buyer, [product.id], provider);

  return async function expectSaleStands(where: ShopAddress) {
    const download = await send(where, `/api/products/${product.id}/download`, { token: buyer.token });
    expect(Buffer.from(await download.arrayBuffer()).equals(product.file)).toBe(true);
    const balance = await send(where, `/api/studios/${studio.id}/balance`, { token: studio.owner.token });
    expect((await balance.json()).data.pendingCents).toBe(1800);
    expect((await mailTo(where, buyer.email))[0]?.subject).toMatch(/receipt/i);
  };
}
