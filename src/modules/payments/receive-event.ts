import type { IncomingHttpHeaders } from 'node:http';
import type { PaymentProviderName } from '#contracts/payments';
import { inTransaction, type Context } from '#platform/context';
import { invalidField } from '#platform/errors';
import { findProvider } from './find-provider';
import { dispatchEvent } from './provider-events';

/** Stores a webhook under its id and answers. Nothing it says is acted on before the provider is asked. */
export async function receiveEvent(
  context: Context,
  name: PaymentProviderName,
  request: { headers: IncomingHttpHeaders; body: unknown },
): Promise<{ received: true }> {
  const body = Buffer.isBuffer(request.body) ? request.body.toString() : '';
  const provider = await findProvider(context.config, name);
  const event = await provider.verifyEvent(request.headers, body, context.clock.now());
  if (!event) throw invalidField('signature', 'The event is not signed by the provider.');

  await inTransaction(context, async (step) => {
    // The provider's account may serve other shops too, whose payments are unknown here.
    const payment = await step.tx
      .selectFrom('payments')
      .select('id')
      .where('id', '=', event.paymentId)
      .where('provider', '=', name)
      .executeTakeFirst();
    const stored = await step.tx
      .insertInto('paymentEvents')
      .values({
        ...event,
        provider: name,
        paymentId: payment?.id ?? null,
        body,
        receivedAt: step.clock.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (stored) await dispatchEvent(step, { provider: name, eventId: event.id });
  });
  return { received: true };
}
