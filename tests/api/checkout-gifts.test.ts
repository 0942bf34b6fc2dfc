import { expect, test } from 'vitest';
import { mailTo, refusal } from '../support/http';
import { useMarket } from '../support/market';
import { newEmail, signUp, signUpStaff } from '../support/members';
import { answerPayment, buy, settle, startCheckout } from '../support/orders';
import { publishProduct } from '../support/products';
import { publishBundle } from '../support/promotions';

const { shop, sell, newBuyer } = useMarket();

test('a bundle charges only for the parts that its buyer lacks, and grants no second licence', async () => {
  const [a, buyer] = [await sell(1000), await newBuyer()];
  const b = await publishProduct(shop, a.studio, { priceCents: 1000 });
  const c = await publishProduct(shop, a.studio, { priceCents: 2000 });
  const bundle = await publishBundle(shop, a.studio, [a, b, c], 3000);
  await buy(shop, buyer, [a.id]);
  const { lines } = await buyer.api('POST /api/cart/quote', { body: { items: [{ id: bundle.id }] } });
  expect(lines[0].parts.map(({ subtotalCents }) => subtotalCents)).toEqual([null, 750, 1500]);

  expect(await buyer.order(await buy(shop, buyer, [b.id, bundle.id]))).toMatchObject({
    totalCents: 2250,
    lines: [
      { productId: b.id, bundleId: bundle.id, totalCents: 750 },
      { productId: c.id, bundleId: bundle.id, totalCents: 1500 },
    ],
  });
  expect(await buyer.owned()).toEqual([a.id, b.id, c.id]);
  expect((await refusal(startCheckout(shop, buyer, [bundle.id]))).code).toBe('ALREADY_OWNED');
});

test('a gifted bundle gives the recipient both keys, the giver a receipt and the studio its sale', async () => {
  const [a, giver, friend] = [
    await sell(1000, { name: 'Ember Sword' }),
    await newBuyer('Robin'),
    await newBuyer(),
  ];
  const b = await publishProduct(shop, a.studio, { priceCents: 1000 });
  const bundle = await publishBundle(shop, a.studio, [a, b], 1500);
  const giftTo = `@${friend.slug}`;
  const gift = await buy(shop, giver, [bundle.id], 'stripe', {
    giftTo,
    giftMessage: 'Happy <b>birthday</b>',
  });

  const { items } = await friend.api('GET /api/purchases');
  expect(new Set(items.map(({ licenceKey }) => licenceKey)).size).toBe(2);
  expect([await friend.owned(), await giver.owned()]).toEqual([[a.id, b.id], []]);
  const [notice] = await mailTo(shop, friend.email);
  expect(notice.text).toMatch(/Robin has given you Ember Sword and [^]*Happy <b>birthday/);
  expect(notice.text).not.toContain('$');
  const [receipt] = await mailTo(shop, giver.email);
  expect(receipt.text).toContain(`a gift for ${giftTo}`);
  expect(JSON.stringify(await giver.order(gift))).not.toContain(friend.email);
  expect((await refusal(friend.order(gift))).status).toBe(404);
  const sales = await a.studio.owner.api('GET /api/studios/{id}/sales', {
    params: { id: a.studio.id },
    query: { q: bundle.name },
  });
  expect(sales.items).toMatchObject([{ orderId: gift.orderId }, { orderId: gift.orderId }]);
});

test('a gift is judged by what its recipient owns, not its giver', async () => {
  const [product, owner, friend] = [await sell(500), await newBuyer(), await newBuyer()];
  await buy(shop, owner, [product.id]);
  expect(
    await refusal(startCheckout(shop, friend, [product.id], 'stripe', { giftTo: owner.slug })),
  ).toMatchObject({
    code: 'ALREADY_OWNED',
    message: expect.stringContaining('The recipient'),
  });
  await buy(shop, owner, [product.id], 'paypal', { giftTo: ` ${friend.email.toUpperCase()} ` });
  expect(await friend.owned()).toEqual([product.id]);

  const body = { items: [{ id: product.id }], giftTo: owner.email };
  expect((await shop.api('POST /api/cart/quote', { body })).lines).toMatchObject([{ problem: null }]);
});

test('a gift to an address without an account waits for its owner to sign up, and is not sold twice', async () => {
  const [product, giver, giftTo] = [await sell(500), await newBuyer(), newEmail()];
  await buy(shop, giver, [product.id], 'stripe', { giftTo });
  expect((await mailTo(shop, giftTo))[0].text).toContain(`Sign up with ${giftTo}`);
  expect((await refusal(startCheckout(shop, giver, [product.id], 'stripe', { giftTo }))).code).toBe(
    'ALREADY_OWNED',
  );
  const member = await signUp(shop, { email: giftTo });
  await shop.runJobs();
  expect((await member.api('GET /api/purchases')).items).toMatchObject([{ productId: product.id }]);
});

test('of two givers who pay for the same gift at once, one is refunded', async () => {
  const [product, friend, givers] = [await sell(500), await newBuyer(), [await newBuyer(), await newBuyer()]];
  const checkouts = await Promise.all(
    givers.map((giver) => startCheckout(shop, giver, [product.id], 'stripe', { giftTo: friend.email })),
  );
  await Promise.all(checkouts.map((checkout) => answerPayment(checkout)));
  await Promise.all(checkouts.map((checkout) => settle(shop, checkout)));
  await shop.runJobs();
  const orders = await Promise.all(givers.map((giver, index) => giver.order(checkouts[index])));
  expect(orders.map(({ status }) => status).toSorted()).toEqual(['paid', 'refunded']);
  expect(await friend.owned()).toEqual([product.id]);
});

test('a recipient who cannot be given anything is named as the cause', async () => {
  const [product, giver] = [await sell(500), await newBuyer()];
  const causes = {
    'That is you': giver.email,
    'No member': '@nobody-here',
    'not an email': 'a b@c',
    'Name the': ' ',
  };
  for (const [cause, giftTo] of Object.entries(causes)) {
    const { fieldErrors } = await refusal(startCheckout(shop, giver, [product.id], 'stripe', { giftTo }));
    expect(fieldErrors.giftTo).toContain(cause);
  }
});

test('free gifts, which cost nothing to mail, are limited by the day', async () => {
  const [product, giver] = [await sell(0), await newBuyer()];
  const give = () => startCheckout(shop, giver, [product.id], 'stripe', { giftTo: newEmail() });
  for (let given = 0; given < 20; given += 1) await give();
  expect(await refusal(give())).toMatchObject({ status: 429, message: expect.stringContaining('20') });
});

test('receipts are numbered in the order of payment, and an unpaid order takes no number', async () => {
  const [product, idler] = [await sell(500), await newBuyer()];
  const buyers = [await newBuyer(), await newBuyer(), await newBuyer()];
  const unpaid = await startCheckout(shop, idler, [product.id]);
  const orders = await Promise.all(
    buyers.map(async (buyer) => buyer.order(await buy(shop, buyer, [product.id]))),
  );
  expect((await idler.order(unpaid)).receiptNumber).toBeNull();
  await answerPayment(unpaid);
  await settle(shop, unpaid);

  const last = Number((await idler.order(unpaid)).receiptNumber);
  expect(orders.map(({ receiptNumber }) => last - Number(receiptNumber)).toSorted((a, b) => a - b)).toEqual([
    1, 2, 3,
  ]);
  expect((await mailTo(shop, idler.email))[0].subject).toMatch(new RegExp(`receipt 0*${last}$`));
});

test("a receipt names the shop's operator once that is set", async () => {
  const [product, admin] = [await sell(500), await signUpStaff(shop, 'admin')];
  async function newReceipt() {
    const buyer = await newBuyer();
    await buy(shop, buyer, [product.id]);
    return (await mailTo(shop, buyer.email))[0].text;
  }
  expect(await newReceipt()).not.toContain('Issued by');
  const body = { legalName: ' Yard Ltd ', legalAddress: '1 Quay\nLeith', taxNumber: '123456789' };
  await admin.api('PATCH /api/admin/settings', { body });
  expect(await newReceipt()).toContain('Issued by Yard Ltd\n1 Quay\nLeith\nTax number 123456789');
});
