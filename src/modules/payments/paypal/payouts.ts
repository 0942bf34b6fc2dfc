import { z } from 'zod';
import { DAY } from '#platform/clock';
import type { PayoutAnswer, PayoutProvider, PayoutReport } from '../payout-provider';
import { centsOf, toAmount } from './amounts';
import { PayPalError, type PayPalClient } from './client';

const PATH = '/v1/payments/payouts';
/** PayPal knows a batch by our id for 30 days, and offers no other way to find it. */
const SAFE_TO_REPEAT_FOR = 29 * DAY;

const batchSchema = z.object({
  batch_header: z.object({ payout_batch_id: z.string(), batch_status: z.string() }),
  items: z
    .array(
      z.object({
        transaction_status: z.string().default('PENDING'),
        payout_item_fee: z.object({ value: z.string() }).optional(),
        errors: z.object({ message: z.string() }).optional(),
      }),
    )
    .default([]),
});

const itemStatuses: Partial<Record<string, PayoutReport['status']>> = {
  SUCCESS: 'paid',
  UNCLAIMED: 'unclaimed',
  FAILED: 'returned',
  BLOCKED: 'returned',
  RETURNED: 'returned',
  REFUNDED: 'returned',
  REVERSED: 'returned',
};

/** A payout is a batch of one item, so that no studio's payout depends on another's. */
export function payPalPayouts(client: PayPalClient): PayoutProvider {
  return {
    async send({ id, destination, amountCents, refusals, inDoubtFor }) {
      if (inDoubtFor > SAFE_TO_REPEAT_FOR) throw new Error(`Sending ${id} again could pay it twice.`);
      const amount = { value: toAmount(amountCents).value, currency: 'USD' };
      const batch = {
        sender_batch_header: { sender_batch_id: id, email_subject: 'Your Blockyard payout' },
        items: [{ recipient_type: 'EMAIL', receiver: destination, sender_item_id: id, amount }],
      };
      try {
        const made = batchSchema.parse(await client.post(PATH, JSON.stringify(batch), `${id}:${refusals}`));
        return { outcome: 'accepted', providerPayoutId: made.batch_header.payout_batch_id };
      } catch (error) {
        const answer = error instanceof PayPalError && readRefusal(error);
        if (!answer) throw error;
        return answer;
      }
    },

    async check({ providerPayoutId, amountCents }) {
      const { batch_header: header, items } = batchSchema.parse(
        await client.get(`${PATH}/${providerPayoutId}`),
      );
      const [item] = items;
      const itemStatus = itemStatuses[item?.transaction_status ?? ''] ?? 'sent';
      const isDenied = ['DENIED', 'CANCELED'].includes(header.batch_status);
      const status = isDenied ? 'returned' : itemStatus;
      return {
        status,
        returnedCents: status === 'returned' ? amountCents : 0,
        feeCents: centsOf({ currency_code: 'USD', value: item?.payout_item_fee?.value ?? '0' }),
        failure: status === 'returned' ? (item?.errors?.message ?? 'PayPal sent the money back.') : null,
        isDestinationAtFault: !isDenied && status === 'returned',
      };
    },
  };
}

/** Null for anything that leaves open whether the batch exists. */
function readRefusal({ body, issue, message }: PayPalError): PayoutAnswer | null {
  // A batch id that has been used is refused with a link to the batch that used it.
  const original = /\/v1\/payments\/payouts\/(\w+)/.exec(JSON.stringify(body))?.[1];
  if (original) return { outcome: 'accepted', providerPayoutId: original };
  const name = z.object({ name: z.string() }).safeParse(body).data?.name;
  if ([name, issue].includes('INSUFFICIENT_FUNDS')) return { outcome: 'unfunded' };
  return name === 'VALIDATION_ERROR' ? { outcome: 'refused', failure: message } : null;
}
