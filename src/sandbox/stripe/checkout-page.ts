import { z } from 'zod';
import { sendPaymentPage, type Bill, type Brand } from '../payment-page';
import { readOutcome, returnToShop, type ById } from '../provider-kit';
import { settleCharge } from './charges';
import type { StripeDesk } from './desk';
import { intentObject, sessionsOf, statusOf, type Session } from './sessions';

const brand: Brand = { name: 'Stripe', colour: '#5146e5', instrument: '4242 4242 4242 4242' };
const outcomes = z.enum(['paid', 'declined', 'cancelled']);
const endings = { open: null, complete: 'This checkout has been paid', expired: 'This checkout has expired' };

export function registerCheckoutPage(desk: StripeDesk): void {
  const { pages, context, announce } = desk;
  const sessions = sessionsOf(context);

  function billOf(session: Session): Bill {
    const message = endings[statusOf(context, session)];
    return { ...session, ended: message ? { message, url: wayBack(session) } : null };
  }

  pages.get<ById>('/pay/:id', async ({ params }, reply) => {
    const session = await sessions.get(params.id);
    return sendPaymentPage(reply, brand, session ? billOf(session) : null);
  });

  pages.post<ById>('/pay/:id', async (request, reply) => {
    const outcome = await readOutcome(request, outcomes);
    let wasTried = false;
    const session = await sessions.update(request.params.id, (stored) => {
      wasTried = outcome !== 'cancelled' && statusOf(context, stored) === 'open';
      if (!wasTried) return stored;
      // As at Stripe, a declined card leaves the session open for another.
      return outcome === 'paid' ? { ...stored, status: 'complete' } : { ...stored, wasDeclined: true };
    });
    if (!session) return sendPaymentPage(reply, brand, null);
    if (wasTried && outcome === 'paid') await settleCharge(desk, session);
    if (wasTried && outcome === 'declined')
      await announce('payment_intent.payment_failed', intentObject(session), { checkoutId: session.id });
    return returnToShop(reply, context, wayBack(session));
  });
}

function wayBack({ status, successPath, cancelPath }: Session): string {
  return status === 'complete' ? successPath : cancelPath;
}
