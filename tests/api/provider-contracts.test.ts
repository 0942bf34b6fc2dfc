import { describe, expect, test } from 'vitest';
import { loadContracts } from '../support/contracts/watch';

const directory = process.env.SHARED_DIR ?? '';

// Every test of money is watched by these checks, so here they are shown to catch something.
describe.runIf(directory)("the providers' published contracts", () => {
  const call = { method: 'POST', sent: '', status: 200, answer: {} };

  test('refuse what PayPal would not take or say', () => {
    const { paypal } = loadContracts(directory);
    const payout = {
      sender_batch_header: { sender_batch_id: 'one' },
      items: [{ receiver: 'a@example.com', amount: { value: '1.00', currency_code: 'USD' } }],
    };
    expect(
      paypal.checkCall({ ...call, path: '/v1/payments/payouts', status: 201, sent: JSON.stringify(payout) }),
    ).toEqual([expect.stringContaining("must have required property 'currency'")]);
    expect(paypal.checkCall({ ...call, path: '/v2/checkout/baskets' })).toHaveLength(1);
    expect(
      paypal.checkWebhook({ event_type: 'PAYMENT.CAPTURE.COMPLETED', resource: { status: 'DONE' } }),
    ).toEqual([expect.stringContaining('/status must be equal to one of the allowed values')]);
  });

  test('refuse what Stripe would not say', () => {
    const answer = { object: 'refund', amount: '5.00', colour: 'red' };
    expect(loadContracts(directory).stripe.checkCall({ ...call, path: '/v1/refunds', answer })).toEqual([
      "refund.amount is not of Stripe's type",
      "refund.colour is not a field of Stripe's",
    ]);
  });
});
