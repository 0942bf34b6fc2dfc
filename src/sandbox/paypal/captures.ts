import { processingFee } from '../balance';
import type { PayPalDesk } from './desk';
import { captureIdOf, captureObject, type Order } from './orders';

/** Follows every change of a capture's status: one that has completed brings its money in. */
export async function settleCapture({ balance, announce }: PayPalDesk, order: Order): Promise<void> {
  const { id: checkoutId, capture, totalCents } = order;
  if (capture?.status === 'COMPLETED') {
    const feeCents = processingFee('paypal', totalCents);
    await balance.record({ type: 'charge', sourceId: captureIdOf(order), amountCents: totalCents, feeCents });
  }
  await announce(`PAYMENT.CAPTURE.${capture?.status}`, captureObject(order), { checkoutId });
}
