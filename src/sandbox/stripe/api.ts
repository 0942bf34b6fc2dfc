import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '#platform/context';
import { newId } from '#platform/ids';
import { idForCall, textOf, type ById } from '../provider-kit';
import type { Switchboard } from '../switchboard';
import { stripeEvent } from './events';
import { fieldsUnder, readNewSession, required, wholeNumber } from './parameters';
import {
  refundObject,
  sessionIdOf,
  sessionObject,
  sessionsOf,
  statusOf,
  stripeError,
  unixTime,
  type Refund,
  type Session,
} from './sessions';

export function registerApi(api: FastifyInstance, context: Context, switchboard: Switchboard): void {
  const sessions = sessionsOf(context);

  async function idFor(request: FastifyRequest, prefix: string): Promise<string> {
    const id = await idForCall(context, request, 'idempotency-key', newId(prefix));
    if (id) return id;
    const message =
      'Keys for idempotent requests can only be used with the same parameters they were first used with.';
    throw stripeError(400, message, { type: 'idempotency_error' });
  }

  function answer(request: FastifyRequest, session: Session): object {
    return sessionObject(
      context,
      session,
      Object.values(fieldsUnder(formOf(request), 'expand')).includes('payment_intent'),
    );
  }

  api.post('/checkout/sessions', async (request) => {
    const session = readNewSession(formOf(request), await idFor(request, 'cs_test'), unixTime(context));
    return answer(request, await sessions.putIfAbsent(session.id, session));
  });

  api.get<ById>('/checkout/sessions/:id', async (request) =>
    answer(request, found(await sessions.get(request.params.id), request.params.id)),
  );

  api.post<ById>('/checkout/sessions/:id/expire', async (request) => {
    const { id } = request.params;
    const expired = await sessions.update(id, (session) => {
      if (statusOf(context, session) !== 'open')
        throw stripeError(400, 'Only an open Checkout Session can be expired.');
      return { ...session, status: 'expired' };
    });
    const session = found(expired, id);
    await switchboard.announce(
      stripeEvent(context, id, 'checkout.session.expired', sessionObject(context, session)),
    );
    return answer(request, session);
  });

  api.get('/refunds', async (request) => {
    const intentId = required(formOf(request), 'payment_intent');
    const session = found(await sessions.get(sessionIdOf(intentId)), intentId);
    const data = session.refunds.toReversed().map((refund) => refundObject(session, refund));
    return { object: 'list', url: '/v1/refunds', has_more: false, data };
  });

  api.post('/refunds', async (request) => {
    const form = formOf(request);
    const intentId = required(form, 'payment_intent');
    const refund = {
      id: await idFor(request, 're'),
      amountCents: wholeNumber(form, 'amount'),
      metadata: fieldsUnder(form, 'metadata'),
      created: unixTime(context),
    };
    const session = found(
      await sessions.update(sessionIdOf(intentId), (paid) => withRefund(paid, refund)),
      intentId,
    );
    await switchboard.announce(
      stripeEvent(context, session.id, 'refund.created', refundObject(session, refund)),
    );
    return refundObject(session, refund);
  });
}

function formOf(request: FastifyRequest): URLSearchParams {
  return new URLSearchParams(request.method === 'GET' ? request.url.split('?')[1] : textOf(request));
}

function found(session: Session | undefined, id: string): Session {
  if (!session) throw stripeError(404, `No such object: '${id}'`, { code: 'resource_missing' });
  return session;
}

function withRefund(session: Session, refund: Refund): Session {
  if (session.refunds.some(({ id }) => id === refund.id)) return session;
  if (session.status !== 'complete')
    throw stripeError(400, 'This PaymentIntent does not have a successful charge to refund.');
  const leftCents = session.refunds.reduce((left, { amountCents }) => left - amountCents, session.totalCents);
  if (leftCents === 0)
    throw stripeError(400, 'The charge has already been refunded.', { code: 'charge_already_refunded' });
  if (refund.amountCents > leftCents) {
    throw stripeError(400, 'Refund amount is greater than unrefunded amount on charge.', { param: 'amount' });
  }
  return { ...session, refunds: [...session.refunds, refund] };
}
