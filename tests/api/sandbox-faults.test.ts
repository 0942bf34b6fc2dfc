import { describe, expect, test } from 'vitest';
import { sandboxBalance } from '../support/books';
import { refusal, send } from '../support/http';
import { providers, useMarket } from '../support/market';
import { answerPayment, setFaults, settle, startCheckout } from '../support/orders';

const { shop, sell, newBuyer } = useMarket();

async function openCheckout(provider: 'stripe' | 'paypal' = 'stripe') {
  const [product, buyer] = [await sell(1000), await newBuyer()];
  const checkout = await startCheckout(shop, buyer, [product.id], provider);
  async function webhooks() {
    const events = await shop.context.db
      .selectFrom('paymentEvents')
      .innerJoin('payments', 'payments.id', 'paymentEvents.paymentId')
      .select('type')
      .where('reference', '=', checkout.orderId)
      .execute();
    return events.map(({ type }) => type).toSorted();
  }
  return { product, buyer, checkout, webhooks };
}

const bothWebhooks = ['charge.updated', 'checkout.session.completed'];

describe('webhooks', () => {
  test('that are dropped never come, and the poller finds the payment', async () => {
    const { product, buyer, checkout, webhooks } = await openCheckout();
    await setFaults(shop, 'stripe', { dropWebhooks: 1 });
    await answerPayment(checkout);
    await setFaults(shop, 'stripe');
    expect(await webhooks()).toEqual([]);
    await shop.runSchedule('orders.poll-payments');
    expect(await buyer.owned()).toEqual([product.id]);
  });

  test('that are delayed come when the faults end', async () => {
    const { checkout, webhooks } = await openCheckout();
    await setFaults(shop, 'stripe', { delayWebhooks: 1 });
    await answerPayment(checkout);
    expect(await webhooks()).toEqual([]);
    await setFaults(shop, 'stripe');
    expect(await webhooks()).toEqual(bothWebhooks);
  });

  test('that are duplicated are stored and acted on once', async () => {
    const { product, checkout, webhooks } = await openCheckout();
    await setFaults(shop, 'stripe', { duplicateWebhooks: 1 });
    await answerPayment(checkout);
    await shop.runJobs();
    expect(await webhooks()).toEqual(bothWebhooks);
    expect(await product.pendingCents()).toBe(900);
  });
});

test('the same seed refuses the same calls', async () => {
  async function statuses(seed: number) {
    await setFaults(shop, 'stripe', { seed, rateLimits: 0.3, serverErrors: 0.3 });
    const answers = [];
    for (let call = 0; call < 20; call++) {
      const response = await send(shop, '/sandbox/stripe/v1/balance', { token: 'sk_test_sandbox' });
      await response.text();
      answers.push(response.status);
    }
    return answers;
  }
  const first = await statuses(1);
  expect(new Set(first)).toEqual(new Set([200, 429, 500]));
  expect(await statuses(1)).toEqual(first);
  expect(await statuses(2)).not.toEqual(first);
});

test.each(providers)('%s being rate-limited leaves the buyer uncharged and told so', async (provider) => {
  const [product, buyer] = [await sell(1000), await newBuyer()];
  await setFaults(shop, provider, { rateLimits: 1 });
  expect((await refusal(startCheckout(shop, buyer, [product.id], provider))).code).toBe(
    'PROVIDER_UNAVAILABLE',
  );
});

test('a capture that is made but never answered is not made again', async () => {
  const { product, buyer, checkout } = await openCheckout('paypal');
  const before = await sandboxBalance(shop, 'paypal');
  await setFaults(shop, 'paypal', { timeOutCalls: '/capture', withholdWebhooks: true });
  await answerPayment(checkout);
  expect((await settle(shop, checkout)).status).toBe('pending');
  expect((await settle(shop, checkout)).status).toBe('paid');
  expect(await buyer.owned()).toEqual([product.id]);
  expect(await sandboxBalance(shop, 'paypal')).toBe(before + 1000 - 84);
});
