import type Stripe from 'stripe';
import { processingFee } from '../balance';
import type { StripeDesk } from './desk';
import { chargeIdOf, intentIdOf, sessionObject, type Session } from './sessions';

/** Brings in the money of a session that has just been paid. As at Stripe, its fee is told afterwards. */
export async function settleCharge(
  { context, balance, announce }: StripeDesk,
  session: Session,
): Promise<void> {
  const { id: checkoutId, totalCents } = session;
  const feeCents = processingFee('stripe', totalCents);
  await balance.record({ type: 'charge', sourceId: chargeIdOf(session), amountCents: totalCents, feeCents });
  await announce('checkout.session.completed', sessionObject(context, session), { checkoutId });
  await announce('charge.updated', chargeObject(session), { checkoutId });
}

export function chargeObject(session: Session): Partial<Stripe.Charge> {
  return {
    id: chargeIdOf(session),
    object: 'charge',
    livemode: false,
    status: 'succeeded',
    paid: true,
    amount: session.totalCents,
    currency: 'usd',
    payment_intent: intentIdOf(session),
    metadata: session.intentMetadata,
  };
}
