import { askForRefund, followOrder, refundLines } from '#modules/orders';
import { reviewPayment } from '#modules/payments';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import type { OpenStudio } from './open-studios';
import { callSandbox } from './place-orders';

/** The creator's studio gets a refund and a waiting request, and another studio a dispute. */
export async function handleComplaints(
  context: Context,
  studio: OpenStudio,
  customers: Actor[],
): Promise<void> {
  const { db } = context;
  const sales = await db
    .selectFrom('orderLines as line')
    .innerJoin('orders', 'orders.id', 'line.orderId')
    .innerJoin('payments', 'payments.id', 'orders.paymentId')
    .leftJoin('refundRequests as request', 'request.orderLineId', 'line.id')
    .select(['line.id', 'line.orderId', 'line.studioId', 'line.refundedCents'])
    .select(['orders.buyerId', 'payments.id as paymentId', 'payments.provider', 'request.id as requestId'])
    .where('line.soldAt', 'is not', null)
    .where('line.totalCents', '>', 0)
    .where(
      'orders.buyerId',
      'in',
      customers.map(({ userId }) => userId),
    )
    .orderBy('line.soldAt', 'desc')
    .orderBy('line.id')
    .execute();
  const own = sales.filter(({ studioId }) => studioId === studio.id);
  const [asked, refunded] = own;
  const disputed = sales.find(({ orderId }) => !own.some((sale) => sale.orderId === orderId));
  const asker = customers.find(({ userId }) => userId === asked?.buyerId);

  if (asked && asker && !asked.requestId) {
    const reason = 'It is much larger than the plot I bought it for, and I cannot use it.';
    await askForRefund(context, asker, asked.orderId, { lineIds: [asked.id], reason });
  }
  if (refunded?.refundedCents === 0) {
    const reason = 'Sorry that our answer took so long. Here is a dollar back.';
    await refundLines(context, studio.owner, refunded.orderId, {
      lineIds: [refunded.id],
      reason,
      amountCents: 100,
    });
  }
  if (disputed) {
    await reviewPayment(context, disputed.paymentId);
    if (!(await db.selectFrom('paymentDisputes').select('id').executeTakeFirst())) {
      await callSandbox(context, `/sandbox/${disputed.provider}/payments/${disputed.orderId}`, {
        method: 'POST',
        body: JSON.stringify({ action: 'dispute' }),
      });
      await reviewPayment(context, disputed.paymentId);
    }
    await followOrder(context, disputed.orderId);
  }
}
