import Stripe from 'stripe';
import type { StripeConfig } from '#platform/config';
import { PROVIDER_TIMEOUT_MS } from '../provider';

export function createStripeClient({ secretKey, apiUrl }: StripeConfig): Stripe {
  return new Stripe(secretKey, {
    timeout: PROVIDER_TIMEOUT_MS,
    telemetry: false,
    httpClient: apiUrl ? clientFor(apiUrl) : undefined,
  });
}

/** The SDK can be given another host, but not a path below it. */
function clientFor(apiUrl: string): ReturnType<typeof Stripe.createFetchHttpClient> {
  const rerouted: typeof fetch = (address, init) => {
    const { pathname, search } = new URL(address instanceof Request ? address.url : address);
    return fetch(apiUrl + pathname + search, init);
  };
  return Stripe.createFetchHttpClient(rerouted);
}
