import { z } from 'zod';
import type { PaymentReport, RefundReport } from '../provider';
import { centsOf } from './amounts';

const captureSchema = z.object({
  id: z.string(),
  status: z.string(),
  amount: z.object({ currency_code: z.string(), value: z.string() }),
});

export const refundSchema = z.object({
  id: z.string(),
  status: z.string(),
  invoice_id: z.string().optional(),
});

export const orderSchema = z.object({
  id: z.string(),
  status: z.string(),
  links: z.array(z.object({ rel: z.string(), href: z.string() })).default([]),
  purchase_units: z
    .array(
      z.object({
        payments: z
          .object({
            captures: z.array(captureSchema).default([]),
            refunds: z.array(refundSchema).default([]),
          })
          .optional(),
      }),
    )
    .default([]),
});
export type PayPalOrder = z.output<typeof orderSchema>;

const takenStatuses = ['COMPLETED', 'PARTIALLY_REFUNDED', 'REFUNDED'];

/** An order can be COMPLETED around a declined capture, so only the capture says whether money came. */
export function reportOrder(order: PayPalOrder): PaymentReport {
  const captures = order.purchase_units[0]?.payments?.captures ?? [];
  const taken = captures.find(({ status }) => takenStatuses.includes(status));
  if (taken) {
    const { id, amount } = taken;
    return { status: 'paid', chargeId: id, amountCents: centsOf(amount), currency: amount.currency_code };
  }
  if (captures.some(({ status }) => status === 'PENDING')) return { status: 'processing' };
  if (captures.length > 0) return { status: 'failed' };
  return { status: order.status === 'VOIDED' ? 'closed' : 'open' };
}

export function reportRefund({ id, status }: z.output<typeof refundSchema>): RefundReport {
  if (status === 'FAILED' || status === 'CANCELLED') {
    return { status: 'failed', providerRefundId: id, failure: status };
  }
  return { status: status === 'COMPLETED' ? 'succeeded' : 'pending', providerRefundId: id, failure: null };
}
