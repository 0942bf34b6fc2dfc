import type Stripe from 'stripe';
import type { PaymentReport, RefundReport } from '../provider';

/** The session must have been read with its `payment_intent` expanded. */
export function reportSession(session: Stripe.Checkout.Session): PaymentReport {
  const intent = typeof session.payment_intent === 'object' ? session.payment_intent : null;
  if (session.payment_status === 'paid' && intent) {
    const { id, amount_received: amountCents, currency } = intent;
    const taxCents = session.total_details?.amount_tax;
    return { status: 'paid', chargeId: id, amountCents, taxCents, currency: currency.toUpperCase() };
  }
  if (session.status === 'expired') return { status: 'closed' };
  if (session.status === 'complete') return { status: intent?.last_payment_error ? 'failed' : 'processing' };
  return { status: intent?.last_payment_error ? 'declined' : 'open' };
}

export function reportRefund({ id, status, failure_reason: reason }: Stripe.Refund): RefundReport {
  if (status === 'failed' || status === 'canceled') {
    return { status: 'failed', providerRefundId: id, failure: reason ?? status };
  }
  return { status: status === 'succeeded' ? 'succeeded' : 'pending', providerRefundId: id, failure: null };
}
