import { credit, debit, post } from '#modules/ledger';
import { queueMail } from '#modules/notifications';
import { refundSucceeded } from '#modules/payments';
import { inTransaction, type Step } from '#platform/context';
import { subscribe } from '#platform/jobs/define';
import { refundLetter } from './letters';
import { lockOrder, moveOrder, readBuyerEmail, readLines } from './order-rows';

export const bookWhenRefunded = subscribe(refundSucceeded, 'orders.book-refund', (context, { refundId }) =>
  inTransaction(context, (step) => bookRefund(step, refundId)),
);

async function bookRefund(step: Step, refundId: string): Promise<void> {
  const { tx } = step;
  const { provider, amountCents, ...seen } = await tx
    .selectFrom('paymentRefunds as refund')
    .innerJoin('payments', 'payments.id', 'refund.paymentId')
    .innerJoin('orders', 'orders.paymentId', 'payments.id')
    .select(['orders.id', 'orders.buyerId', 'payments.provider', 'refund.amountCents'])
    .where('refund.id', '=', refundId)
    .executeTakeFirstOrThrow();
  const order = await lockOrder(step, seen);
  const shares = await tx
    .selectFrom('orderRefundLines')
    .selectAll()
    .where('refundId', '=', refundId)
    .execute();

  const isNew = await post(step, {
    idempotencyKey: `refund:${refundId}`,
    kind: 'refund',
    reference: order.id,
    entries: [
      ...shares.map((share) => debit({ account: 'refunds_due' }, share.amountCents, share.orderLineId)),
      credit({ account: 'cash', provider }, amountCents),
    ],
  });
  if (!isNew) return;

  for (const share of shares) {
    await tx
      .updateTable('orderLines')
      .set((line) => ({ refundedCents: line('refundedCents', '+', share.amountCents) }))
      .where('id', '=', share.orderLineId)
      .execute();
  }
  const lines = await readLines(tx, order.id);
  const isWhole = lines.every(
    ({ soldAt, refundedCents, totalCents }) => !soldAt && refundedCents === totalCents,
  );
  await moveOrder(step, order, isWhole ? 'refunded' : 'partially_refunded');
  const to = await readBuyerEmail(tx, order.buyerId);
  await queueMail(step, { to, ...refundLetter(step.config.publicUrl, order, amountCents, provider) });
}
