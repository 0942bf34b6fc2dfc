import Stripe from 'stripe';
import type { StripeConfig } from '#platform/config/services';
import { PROVIDER_TIMEOUT_MS } from '../provider';

export function createStripeClient({ secretKey, apiUrl }: StripeConfig): Stripe {
  return new Stripe(secretKey, {
    timeout: PROVIDER_TIMEOUT_MS,
    telemetry: false,
    ...(apiUrl && routeTo(new URL(apiUrl))),
  });
}

/** The SDK can be given another host, but not a path below it. */
function routeTo({ hostname, port, pathname }: URL): Stripe.StripeConfig {
  const client = Stripe.createNodeHttpClient();
  return {
    protocol: 'http',
    host: hostname.replace(/^\[|\]$/g, ''),
    port,
    httpClient: {
      getClientName: () => client.getClientName(),
      makeRequest: (host, toPort, path, ...rest) =>
        client.makeRequest(host, toPort, pathname + path, ...rest),
    },
  };
}
