import type Stripe from 'stripe';
import { z } from 'zod';
import type { VerifiedEvent } from '../provider';

const TOLERANCE_SECONDS = 300;

const eventSchema = z.object({
  id: z.string(),
  type: z.string(),
  // A thin event has no data.
  data: z
    .object({ object: z.object({ metadata: z.record(z.string(), z.string()).nullish() }).optional() })
    .nullish(),
});

/** Stripe signs the account's events, connected accounts' and thin ones with a secret each. */
export function verifyEvent(
  { webhooks, errors }: Stripe,
  secrets: string,
  { header, body, now }: { header: string; body: string; now: Date },
): VerifiedEvent | null {
  const isSigned = (secrets.match(/[^\s,]+/g) ?? []).some((secret) => {
    try {
      return webhooks.signature?.verifyHeader(
        body,
        header,
        secret,
        TOLERANCE_SECONDS,
        undefined,
        now.getTime(),
      );
    } catch (error) {
      if (error instanceof errors.StripeSignatureVerificationError) return false;
      throw error;
    }
  });
  if (!isSigned) return null;
  const { id, type, data } = eventSchema.parse(JSON.parse(body));
  return { id, type, paymentId: data?.object?.metadata?.payment_id ?? null };
}
