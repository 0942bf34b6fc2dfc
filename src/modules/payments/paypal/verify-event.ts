import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import type { VerifiedEvent } from '../provider';
import { PayPalError, type PayPalClient } from './client';

const labelled = z.object({ custom_id: z.string().optional() });
const eventSchema = z.object({
  id: z.string(),
  event_type: z.string(),
  resource: labelled.extend({ purchase_units: z.array(labelled).optional() }),
});
const verdictSchema = z.object({ verification_status: z.string() });

export async function verifyEvent(
  client: PayPalClient,
  webhookId: string,
  headers: IncomingHttpHeaders,
  body: string,
): Promise<VerifiedEvent | null> {
  const signature = {
    auth_algo: headers['paypal-auth-algo'],
    cert_url: headers['paypal-cert-url'],
    transmission_id: headers['paypal-transmission-id'],
    transmission_sig: headers['paypal-transmission-sig'],
    transmission_time: headers['paypal-transmission-time'],
    webhook_id: webhookId,
  };
  // Parsing first also proves that the body is one JSON value, which cannot add fields to the call below.
  const event = parseEvent(body);
  if (!event || !Object.values(signature).every(Boolean)) return null;
  try {
    // The signature covers the exact bytes, so they are spliced in rather than serialised again.
    const question = `${JSON.stringify(signature).slice(0, -1)},"webhook_event":${body}}`;
    const verdict = verdictSchema.parse(
      await client.post('/v1/notifications/verify-webhook-signature', question),
    );
    if (verdict.verification_status !== 'SUCCESS') return null;
  } catch (error) {
    if (error instanceof PayPalError && error.status === 400) return null;
    throw error;
  }
  const { custom_id: onCapture, purchase_units: units } = event.resource;
  return { id: event.id, type: event.event_type, paymentId: onCapture ?? units?.[0]?.custom_id ?? null };
}

function parseEvent(body: string): z.output<typeof eventSchema> | null {
  try {
    return eventSchema.parse(JSON.parse(body));
  } catch {
    return null;
  }
}
