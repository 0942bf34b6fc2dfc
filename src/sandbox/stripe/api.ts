import type { FastifyRequest } from 'fastify';
import type { ById } from '../provider-kit';
import type { StripeDesk } from './desk';
import { fieldsUnder, formOf, readNewSession, required, wholeNumber } from './parameters';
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

export function registerApi({ api, context, balance, idFor, announce }: StripeDesk): void {
  const sessions = sessionsOf(context);

  function answer(request: FastifyRequest, session: Session): object {
    return sessionObject(
      context,
      session,
      Object.values(fieldsUnder(formOf(request), 'expand')).includes('payment_intent'),
    );
  }

  api.post('/v1/checkout/sessions', async (request) => {
    const session = readNewSession(formOf(request), await idFor(request, 'cs_test'), unixTime(context));
    return answer(request, await sessions.putIfAbsent(session.id, session));
  });

  api.get<ById>('/v1/checkout/sessions/:id', async (request) =>
    answer(request, found(await sessions.get(request.params.id), request.params.id)),
  );

  api.post<ById>('/v1/checkout/sessions/:id/expire', async (request) => {
    const { id } = request.params;
    const expired = await sessions.update(id, (session) => {
      if (statusOf(context, session) !== 'open')
        throw stripeError(400, 'Only an open Checkout Session can be expired.');
      return { ...session, status: 'expired' };
    });
    const session = found(expired, id);
    await announce('checkout.session.expired', sessionObject(context, session), { checkoutId: id });
    return answer(request, session);
  });

  api.get('/v1/refunds', async (request) => {
    const intentId = required(formOf(request), 'payment_intent');
    const session = found(await sessions.get(sessionIdOf(intentId)), intentId);
    const data = session.refunds.toReversed().map((refund) => refundObject(session, refund));
    return { object: 'list', url: '/v1/refunds', has_more: false, data };
  });

  api.post('/v1/refunds', async (request) => {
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
    await balance.record({ type: 'refund', sourceId: refund.id, amountCents: -refund.amountCents });
    await announce('refund.created', refundObject(session, refund), { checkoutId: session.id });
    return refundObject(session, refund);
  });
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
