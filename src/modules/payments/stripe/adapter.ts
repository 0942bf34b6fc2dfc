import Stripe from 'stripe';
import type { StripeConfig } from '#platform/config';
import type { PaymentPage, PaymentReport, Provider } from '../provider';
import type { Payment } from '../tables';
import { createStripeClient } from './client';
import { reportRefund, reportSession } from './reports';

const SIGNATURE_TOLERANCE_SECONDS = 300;
const withIntent = { expand: ['payment_intent'] };

export function createStripe(config: StripeConfig): Provider {
  const stripe = createStripeClient(config);
  const { checkout, refunds } = stripe.v1;

  async function read(checkoutId: string): Promise<PaymentReport> {
    return reportSession(await checkout.sessions.retrieve(checkoutId, withIntent));
  }

  return {
    async open(payment, page) {
      const { id, url } = await checkout.sessions.create(sessionFor(payment, page), {
        idempotencyKey: payment.id,
      });
      if (!url) throw new Error(`Stripe gave no address for the session ${id}.`);
      return { checkoutId: id, url };
    },

    check: ({ checkoutId }) => read(checkoutId),

    async close({ checkoutId }) {
      try {
        return reportSession(await checkout.sessions.expire(checkoutId, withIntent));
      } catch (error) {
        // Only an open session can be expired, and this one has just been paid or has expired already.
        if (error instanceof Stripe.errors.StripeInvalidRequestError) return read(checkoutId);
        throw error;
      }
    },

    async refund({ id, chargeId, amountCents }) {
      // Stripe forgets an idempotency key after a day, so the key alone would not stop a second refund.
      for await (const made of refunds.list({ payment_intent: chargeId })) {
        if (made.metadata?.refund_id === id) return reportRefund(made);
      }
      try {
        const refund = { payment_intent: chargeId, amount: amountCents, metadata: { refund_id: id } };
        return reportRefund(await refunds.create(refund, { idempotencyKey: id }));
      } catch (error) {
        if (!(error instanceof Stripe.errors.StripeInvalidRequestError)) throw error;
        return { status: 'failed', providerRefundId: null, failure: error.message };
      }
    },

    async verifyEvent(headers, body, now) {
      try {
        const { id, type, data } = stripe.webhooks.constructEvent(
          body,
          String(headers['stripe-signature'] ?? ''),
          config.webhookSecret,
          SIGNATURE_TOLERANCE_SECONDS,
          undefined,
          now.getTime(),
        );
        const metadata = 'metadata' in data.object ? data.object.metadata : null;
        return { id, type, paymentId: metadata?.payment_id ?? null };
      } catch (error) {
        if (error instanceof Stripe.errors.StripeSignatureVerificationError) return null;
        throw error;
      }
    },
  };
}

/** No `expires_at`: Stripe's shortest is longer than a reservation, so the poller closes the session. */
function sessionFor(payment: Payment, page: PaymentPage): Stripe.Checkout.SessionCreateParams {
  const metadata = { payment_id: payment.id };
  return {
    mode: 'payment',
    allowed_payment_method_types: ['card'],
    client_reference_id: payment.reference,
    customer_email: page.buyerEmail,
    line_items: page.lines.map(({ name, amountCents }) => ({
      quantity: 1,
      price_data: { currency: 'usd', unit_amount: amountCents, product_data: { name } },
    })),
    metadata,
    payment_intent_data: { transfer_group: payment.reference, metadata },
    success_url: page.returnUrl,
    cancel_url: page.cancelUrl,
  };
}
