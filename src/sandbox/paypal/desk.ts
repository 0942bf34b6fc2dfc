import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '#platform/context';
import { balanceAt, type Balance } from '../balance';
import { idForCall } from '../provider-kit';
import type { Switchboard } from '../switchboard';
import { newPayPalId, payPalError } from './orders';

/** What each part of the stand-in for PayPal works with. */
export interface PayPalDesk {
  context: Context;
  /** For the shop's calls: it checks the token, and fails on request. */
  api: FastifyInstance;
  /** For what buyers, studios and the operator do at PayPal. */
  pages: FastifyInstance;
  balance: Balance;
  /** The id for the object that a call creates, which is the same whenever its PayPal-Request-Id is. */
  idFor: (request: FastifyRequest) => Promise<string>;
  /** Sends a webhook. With a `checkoutId`, it is among those that the checkout can redeliver. */
  announce: (type: string, resource: object, about?: { checkoutId?: string }) => Promise<void>;
}

export function openDesk(
  context: Context,
  switchboard: Switchboard,
  servers: Pick<PayPalDesk, 'api' | 'pages'>,
): PayPalDesk {
  return {
    ...servers,
    context,
    balance: balanceAt(context, 'paypal'),
    async idFor(request) {
      const id = await idForCall(context, request, 'paypal-request-id', newPayPalId());
      if (id) return id;
      throw payPalError(422, 'DUPLICATE_REQUEST_ID', 'This PayPal-Request-Id was used for another request.');
    },
    announce(type, resource, { checkoutId } = {}) {
      const id = `WH-${newPayPalId()}`;
      const event = {
        id,
        event_version: '1.0',
        event_type: type,
        create_time: context.clock.now().toISOString(),
        resource,
      };
      return switchboard.announce({ id, checkoutId, body: JSON.stringify(event, null, 2) });
    },
  };
}
