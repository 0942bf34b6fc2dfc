import { createHmac } from 'node:crypto';
import type Stripe from 'stripe';
import type { Context } from '#platform/context';
import { newId } from '#platform/ids';
import type { SandboxEvent } from '../switchboard';
import { unixTime } from './sessions';

export function stripeEvent(
  context: Context,
  checkoutId: string,
  type: Stripe.Event.Type,
  object: object,
): SandboxEvent {
  const id = newId('evt');
  const event = { id, object: 'event', livemode: false, type, created: unixTime(context), data: { object } };
  return { id, checkoutId, body: JSON.stringify(event, null, 2) };
}

export function signatureHeaders(context: Context, secret: string, body: string): Record<string, string> {
  const time = unixTime(context);
  const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
  return { 'stripe-signature': `t=${time},v1=${signature}` };
}
