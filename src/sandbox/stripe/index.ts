import type { FastifyPluginAsync } from 'fastify';
import type { StripeConfig } from '#platform/config';
import type { Context } from '#platform/context';
import { speakAsProvider } from '../provider-kit';
import { registerSwitchboard } from '../switchboard';
import { registerApi } from './api';
import { registerCheckoutPage } from './checkout-page';
import { signatureHeaders } from './events';
import { stripeError } from './sessions';

export function stripeSandbox(
  context: Context,
  { secretKey, webhookSecret }: StripeConfig,
): FastifyPluginAsync {
  return async (stripe) => {
    speakAsProvider(stripe);
    const switchboard = registerSwitchboard(stripe, context, 'stripe', (body) =>
      signatureHeaders(context, webhookSecret, body),
    );
    registerCheckoutPage(stripe, context, switchboard);
    await stripe.register(
      async (api) => {
        api.addHook('onRequest', async (request, reply) => {
          if (request.headers.authorization !== `Bearer ${secretKey}`)
            throw stripeError(401, 'Invalid API Key provided.');
          if (!switchboard.shouldFail(request)) return;
          reply.header('stripe-should-retry', 'false');
          throw stripeError(500, 'An unknown error occurred.', { type: 'api_error' });
        });
        registerApi(api, context, switchboard);
      },
      { prefix: '/v1' },
    );
  };
}
