import type Stripe from 'stripe';

/** Stripe understood the call and did nothing. After any other error, it may have acted. */
export function isStripeRefusal(error: unknown): error is Stripe.errors.StripeInvalidRequestError {
  return error instanceof Error && 'type' in error && error.type === 'StripeInvalidRequestError';
}
