import type Stripe from 'stripe';
import type { PayoutProvider, PayoutReport } from '../payout-provider';
import { isStripeRefusal } from './refusal';

/** A payout is a transfer to the studio's Stripe balance, which Stripe then pays to the studio's bank. */
export function stripePayouts({ v1: { transfers, payouts } }: Stripe): PayoutProvider {
  return {
    async send({ id, destination, amountCents, refusals }) {
      // Stripe forgets an idempotency key after a day, so the key alone would not stop a second transfer.
      const [made] = (await transfers.list({ transfer_group: id })).data;
      if (made) return { outcome: 'accepted', providerPayoutId: made.id };
      try {
        const transfer = await transfers.create(
          { amount: amountCents, currency: 'usd', destination, transfer_group: id },
          { idempotencyKey: `${id}:${refusals}` },
        );
        return { outcome: 'accepted', providerPayoutId: transfer.id };
      } catch (error) {
        if (!isStripeRefusal(error)) throw error;
        if (error.code === 'balance_insufficient') return { outcome: 'unfunded' };
        return { outcome: 'refused', failure: error.message };
      }
    },

    async check({ providerPayoutId, destination }) {
      const transfer = await transfers.retrieve(providerPayoutId);
      const money = { returnedCents: transfer.amount_reversed, feeCents: 0, isDestinationAtFault: false };
      if (transfer.reversed)
        return { ...money, status: 'returned', failure: 'The shop reversed the transfer.' };
      const later = await payouts
        .list(
          { created: { gte: transfer.created }, limit: 100, expand: ['data.failure_balance_transaction'] },
          { stripeAccount: destination },
        )
        .autoPagingToArray({ limit: 10_000 });
      return { ...money, ...followToBank(later.toReversed()) };
    },
  };
}

/** Each bank payout empties the studio's balance, so money travels in the first one after it arrives or comes back. */
function followToBank([carrier, ...rest]: Stripe.Payout[]): Pick<PayoutReport, 'status' | 'failure'> {
  if (!carrier || ['pending', 'in_transit'].includes(carrier.status))
    return { status: 'sent', failure: null };
  if (carrier.status === 'paid') return { status: 'paid', failure: null };
  const reversal = carrier.failure_balance_transaction;
  const backAt = typeof reversal === 'object' && reversal ? reversal.created : carrier.created;
  const retries = rest.filter(({ created }) => created >= backAt);
  if (retries.length > 0) return followToBank(retries);
  return {
    status: 'bank_failed',
    failure: carrier.failure_message ?? 'The payout to the bank was cancelled.',
  };
}
