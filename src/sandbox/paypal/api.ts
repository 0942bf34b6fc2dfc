import type { Context } from '#platform/context';
import type { ById } from '../provider-kit';
import { settleCapture } from './captures';
import type { PayPalDesk } from './desk';
import {
  hasExpired,
  orderIdOf,
  orderObject,
  ordersOf,
  payPalError,
  refundObject,
  unrefundedCents,
  type Order,
  type Refund,
} from './orders';
import { readNewOrder, readNewRefund } from './requests';

export function registerApi(desk: PayPalDesk): void {
  const { api, context, balance, idFor, announce } = desk;
  const orders = ordersOf(context);

  api.post('/v2/checkout/orders', async (request, reply) => {
    const order = readNewOrder(request, await idFor(request), context.clock.now());
    return reply.code(201).send(orderObject(context, await orders.putIfAbsent(order.id, order)));
  });

  api.get<ById>('/v2/checkout/orders/:id', async ({ params }) => {
    const order = await orders.get(params.id);
    return orderObject(context, found(order && !hasExpired(context, order) ? order : undefined));
  });

  api.post<ById>('/v2/checkout/orders/:id/capture', async (request, reply) => {
    const requestId = await idFor(request);
    let isReplay = false;
    const order = found(
      await orders.update(request.params.id, (stored) => {
        isReplay = stored.capture?.requestId === requestId;
        return isReplay ? stored : captured(context, stored, requestId);
      }),
    );
    if (!isReplay) await settleCapture(desk, order);
    return reply.code(isReplay ? 200 : 201).send(orderObject(context, order));
  });

  api.post<ById>('/v2/payments/captures/:id/refund', async (request, reply) => {
    const refund = readNewRefund(request, await idFor(request));
    const order = found(
      await orders.update(orderIdOf(request.params.id), (paid) => withRefund(paid, refund)),
    );
    await balance.record({ type: 'refund', sourceId: refund.id, amountCents: -refund.amountCents });
    await announce('PAYMENT.CAPTURE.REFUNDED', refundObject(refund), { checkoutId: order.id });
    return reply.code(201).send(refundObject(refund));
  });
}

function found(order: Order | undefined): Order {
  if (!order) throw payPalError(404, 'INVALID_RESOURCE_ID', 'The specified resource does not exist.');
  return order;
}

function captured(context: Context, order: Order, requestId: string): Order {
  if (order.capture) throw payPalError(422, 'ORDER_ALREADY_CAPTURED', 'The order has already been captured.');
  if (hasExpired(context, order)) throw payPalError(422, 'ORDER_EXPIRED', 'The order has expired.');
  if (!order.funding) throw payPalError(422, 'ORDER_NOT_APPROVED', 'The payer has not approved the order.');
  if (order.funding === 'INSTRUMENT_DECLINED')
    throw payPalError(422, order.funding, 'The instrument was declined.');
  return { ...order, capture: { status: order.funding, requestId } };
}

function withRefund(order: Order, refund: Refund): Order {
  if (order.refunds.some(({ id }) => id === refund.id)) return order;
  if (order.capture?.status !== 'COMPLETED')
    throw payPalError(422, 'REFUND_NOT_ALLOWED', 'The capture cannot be refunded.');
  if (unrefundedCents(order) === 0)
    throw payPalError(422, 'CAPTURE_FULLY_REFUNDED', 'The capture has already been fully refunded.');
  if (refund.amountCents > unrefundedCents(order)) {
    throw payPalError(422, 'REFUND_AMOUNT_EXCEEDED', 'The refund is more than is left of the capture.');
  }
  return { ...order, refunds: [...order.refunds, refund] };
}
