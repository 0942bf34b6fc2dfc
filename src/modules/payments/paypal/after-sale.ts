import { z } from 'zod';
import type { DisputeStatus } from '#contracts/disputes';
import { sumOf } from '#contracts/share-out';
import { firstCharacters } from '#contracts/shorten';
import type { AfterSale, DisputeReport } from '../after-sale-provider';
import { centsOf } from './amounts';
import { PayPalError, type PayPalClient } from './client';
import { refundSchema, reportRefund } from './reports';

const NOTES_LENGTH = 2000;

const money = z.object({ currency_code: z.string(), value: z.string() }).transform(centsOf);
const refundsSchema = z.object({
  purchase_units: z.array(
    z.object({
      payments: z.object({
        refunds: z
          .array(refundSchema.extend({ amount: money, create_time: z.coerce.date().optional() }))
          .default([]),
      }),
    }),
  ),
});
const disputeListSchema = z.object({ items: z.array(z.object({ dispute_id: z.string() })).default([]) });
const disputeSchema = z.object({
  dispute_id: z.string(),
  create_time: z.coerce.date(),
  status: z.string(),
  reason: z.string(),
  dispute_amount: money,
  dispute_outcome: z.object({ outcome_code: z.string() }).optional(),
  seller_response_due_date: z.coerce.date().optional(),
  money_movements: z
    .array(z.object({ affected_party: z.string(), type: z.string(), reason: z.string(), amount: money }))
    .default([]),
});
type PayPalDispute = z.output<typeof disputeSchema>;

export function payPalAfterSale(client: PayPalClient): AfterSale {
  return {
    async listRefunds({ checkoutId }) {
      const order = refundsSchema.parse(await client.get(`/v2/checkout/orders/${checkoutId}`));
      return (order.purchase_units[0]?.payments.refunds ?? []).map((refund) => ({
        ...reportRefund(refund),
        amountCents: refund.amount,
        refundId: refund.invoice_id ?? null,
        madeAt: refund.create_time,
      }));
    },

    async listDisputes({ chargeId }) {
      const found = await client.get(`/v1/customer/disputes?disputed_transaction_id=${chargeId}`);
      return Promise.all(
        disputeListSchema
          .parse(found)
          .items.map(async ({ dispute_id: id }) =>
            reportDispute(disputeSchema.parse(await client.get(`/v1/customer/disputes/${id}`))),
          ),
      );
    },

    async contest(disputeId, { statement, products, downloadLog }) {
      const notes = firstCharacters([statement, downloadLog, products].join('\n\n'), NOTES_LENGTH);
      const input = JSON.stringify({ evidences: [{ evidence_type: 'OTHER', notes }] });
      const form = new FormData();
      form.set('input', new Blob([input], { type: 'application/json' }));
      try {
        await client.postForm(`/v1/customer/disputes/${disputeId}/provide-evidence`, form);
        return null;
      } catch (error) {
        if (error instanceof PayPalError && [400, 422].includes(error.status)) return error.message;
        throw error;
      }
    },
  };
}

function reportDispute(dispute: PayPalDispute): DisputeReport {
  const moved = (type: 'DEBIT' | 'CREDIT', isFee: boolean): number =>
    sumOf(dispute.money_movements, (movement) =>
      movement.affected_party === 'SELLER' &&
      movement.type === type &&
      movement.reason.endsWith('_FEE') === isFee
        ? movement.amount
        : 0,
    );
  const isWaiting = dispute.status === 'WAITING_FOR_SELLER_RESPONSE';
  return {
    providerDisputeId: dispute.dispute_id,
    status: statusOf(dispute),
    reason: dispute.reason.toLowerCase(),
    amountCents: dispute.dispute_amount,
    withdrawnCents: moved('DEBIT', false),
    returnedCents: moved('CREDIT', false),
    feeCents: moved('DEBIT', true),
    returnedFeeCents: moved('CREDIT', true),
    respondBy: isWaiting ? (dispute.seller_response_due_date ?? null) : null,
    openedAt: dispute.create_time,
  };
}

/** Under every other outcome the seller keeps the money, also when PayPal itself pays the buyer. */
function statusOf({ status, dispute_outcome: outcome }: PayPalDispute): DisputeStatus {
  if (status !== 'RESOLVED') return 'open';
  return ['RESOLVED_BUYER_FAVOUR', 'ACCEPTED'].includes(outcome?.outcome_code ?? '') ? 'lost' : 'won';
}
