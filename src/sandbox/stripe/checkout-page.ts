import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Context } from '#platform/context';
import { sendPaymentPage, type Bill, type Brand } from '../payment-page';
import { readOutcome, returnToShop, type ById } from '../provider-kit';
import type { Switchboard } from '../switchboard';
import { stripeEvent } from './events';
import { intentObject, sessionObject, sessionsOf, statusOf, type Session } from './sessions';

const brand: Brand = { name: 'Stripe', colour: '#5146e5', instrument: '4242 4242 4242 4242' };
const outcomes = z.enum(['paid', 'declined', 'cancelled']);
const endings = { open: null, complete: 'This checkout has been paid', expired: 'This checkout has expired' };

export function registerCheckoutPage(
  stripe: FastifyInstance,
  context: Context,
  switchboard: Switchboard,
): void {
  const sessions = sessionsOf(context);

  function billOf(session: Session): Bill {
    const message = endings[statusOf(context, session)];
    return { ...session, ended: message ? { message, url: wayBack(session) } : null };
  }

  stripe.get<ById>('/pay/:id', async ({ params }, reply) => {
    const session = await sessions.get(params.id);
    return sendPaymentPage(reply, brand, session ? billOf(session) : null);
  });

  stripe.post<ById>('/pay/:id', async (request, reply) => {
    const outcome = await readOutcome(request, outcomes);
    let wasTried = false;
    const session = await sessions.update(request.params.id, (stored) => {
      wasTried = outcome !== 'cancelled' && statusOf(context, stored) === 'open';
      if (!wasTried) return stored;
      // As at Stripe, a declined card leaves the session open for another.
      return outcome === 'paid' ? { ...stored, status: 'complete' } : { ...stored, wasDeclined: true };
    });
    if (!session) return sendPaymentPage(reply, brand, null);
    if (wasTried) {
      await switchboard.announce(
        outcome === 'paid'
          ? stripeEvent(context, session.id, 'checkout.session.completed', sessionObject(context, session))
          : stripeEvent(context, session.id, 'payment_intent.payment_failed', intentObject(session)),
      );
    }
    return returnToShop(reply, context, wayBack(session));
  });
}

function wayBack({ status, successPath, cancelPath }: Session): string {
  return status === 'complete' ? successPath : cancelPath;
}
