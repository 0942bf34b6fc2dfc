import { expect, test } from 'vitest';
import { createPayPalClient } from '../../src/modules/payments/paypal/client';
import { createStripeClient } from '../../src/modules/payments/stripe/client';
import { send } from '../support/http';
import { answerPayment } from '../support/orders';
import { useShop } from '../support/shop';

const shop = useShop();
const realShop = useShop({ kind: 'real' });

function sessionFor(cents: number, name = 'Sword') {
  return {
    mode: 'payment' as const,
    line_items: [
      { quantity: 1, price_data: { currency: 'usd', unit_amount: cents, product_data: { name } } },
    ],
    success_url: 'http://127.0.0.1:1/thank-you?order=1',
    cancel_url: 'http://127.0.0.1:1/checkout',
  };
}

const stripe = (keys = {}) => createStripeClient({ ...shop.context.config.stripe, ...keys }).v1;

test("Stripe's stand-in wants its key, replays an idempotency key and refuses it for other parameters", async () => {
  await expect(
    stripe({ secretKey: 'sk_test_wrong' }).checkout.sessions.create(sessionFor(500)),
  ).rejects.toMatchObject({ type: 'StripeAuthenticationError' });
  const create = (cents: number) =>
    stripe().checkout.sessions.create(sessionFor(cents), { idempotencyKey: 'once' });
  expect((await create(500)).id).toBe((await create(500)).id);
  await expect(create(600)).rejects.toMatchObject({ type: 'StripeIdempotencyError' });
  await expect(stripe().checkout.sessions.create(sessionFor(49))).rejects.toMatchObject({
    code: 'amount_too_small',
  });
});

test("Stripe's stand-in neither expires a paid session nor refunds more than was paid", async () => {
  const { checkout, refunds } = stripe();
  const session = await checkout.sessions.create(sessionFor(500));
  await answerPayment(session);
  await expect(checkout.sessions.expire(session.id)).rejects.toMatchObject({ statusCode: 400 });
  const intent = (await checkout.sessions.retrieve(session.id)).payment_intent as string;
  await refunds.create({ payment_intent: intent, amount: 300 });
  await expect(refunds.create({ payment_intent: intent, amount: 201 })).rejects.toMatchObject({
    param: 'amount',
  });
});

test('the payment page shows names as text, names a wrong outcome, and returns to wherever the shop now is', async () => {
  const session = await stripe().checkout.sessions.create(sessionFor(500, '<b>Sword</b>'));
  expect(await (await fetch(session.url)).text()).not.toContain('<b>Sword');
  await expect(answerPayment(session, 'maybe')).rejects.toThrow(/400.*outcome/);
  expect((await answerPayment(session)).href).toBe(`${shop.url}/thank-you?order=1`);
});

test("PayPal's stand-in wants a token, and captures only an approved order, once", async () => {
  expect((await send(shop, '/sandbox/paypal/v2/checkout/orders/1')).status).toBe(401);
  const paypal = createPayPalClient(shop.context.config.paypal);
  const request = {
    intent: 'CAPTURE',
    purchase_units: [{ amount: { currency_code: 'USD', value: '5.00' } }],
    payment_source: { paypal: { experience_context: { return_url: shop.url, cancel_url: shop.url } } },
  };
  const { id, links } = (await paypal.post('/v2/checkout/orders', JSON.stringify(request))) as {
    id: string;
    links: { href: string }[];
  };
  const capture = (key: string) => paypal.post(`/v2/checkout/orders/${id}/capture`, '{}', key);
  await expect(capture('first')).rejects.toMatchObject({ status: 422, issue: 'ORDER_NOT_APPROVED' });
  await answerPayment({ url: links[1].href });
  expect(await capture('first')).toEqual(await capture('first'));
  await expect(capture('second')).rejects.toMatchObject({ issue: 'ORDER_ALREADY_CAPTURED' });
});

test('a real shop has no stand-in for either provider', async () => {
  for (const provider of ['stripe', 'paypal']) {
    expect((await send(realShop, `/sandbox/${provider}/faults`, { method: 'PUT' })).status).toBe(404);
  }
});
