import { inTransaction, type Context, type Step } from '#platform/context';
import { newId } from '#platform/ids';
import { defineJob, type Schedule } from '#platform/jobs/define';
import { refundSucceeded } from './events';
import { findProvider } from './find-provider';
import { sweep } from './sweep';

export const sendRefundJob = defineJob<{ refundId: string }>(
  'payments.send-refund',
  (context, { refundId }) => sendRefund(context, refundId),
);

export const refundSweep: Schedule = {
  name: 'payments.sweep-refunds',
  cron: '* * * * *',
  runsAtStart: true,
  async run(context) {
    const pending = await context.db
      .selectFrom('paymentRefunds')
      .select('id')
      .where('status', '=', 'pending')
      .execute();
    await sweep(context, pending, sendRefund);
  },
};

/** Records the intent to give money back. `refundSucceeded` follows once the provider has done so. */
export async function requestRefund(step: Step, paymentId: string, amountCents: number): Promise<string> {
  const id = newId('rfd');
  const now = step.clock.now();
  await step.tx
    .insertInto('paymentRefunds')
    .values({ id, paymentId, amountCents, status: 'pending', createdAt: now, updatedAt: now })
    .execute();
  await step.jobs.enqueue(step, sendRefundJob, { refundId: id });
  return id;
}

async function sendRefund(context: Context, id: string): Promise<void> {
  const refund = await context.db
    .selectFrom('paymentRefunds as refund')
    .innerJoin('payments', 'payments.id', 'refund.paymentId')
    .select(['refund.amountCents', 'provider', 'checkoutId', 'chargeId'])
    .where('refund.id', '=', id)
    .where('refund.status', '=', 'pending')
    .executeTakeFirst();
  if (!refund) return;
  const { amountCents, checkoutId, chargeId } = refund;
  if (!checkoutId || !chargeId) throw new Error(`The refund ${id} is for a payment that was never taken.`);

  const provider = await findProvider(context.config, refund.provider);
  const report = await provider.refund({ id, checkoutId, chargeId, amountCents });
  if (report.status === 'failed') context.log.error({ refundId: id, report }, 'A provider refused a refund');

  await inTransaction(context, async (step) => {
    const updated = await step.tx
      .updateTable('paymentRefunds')
      .set({ ...report, updatedAt: step.clock.now() })
      .where('id', '=', id)
      .where('status', '=', 'pending')
      .returning('status')
      .executeTakeFirst();
    if (updated?.status === 'succeeded') await step.jobs.publish(step, refundSucceeded, { refundId: id });
  });
}
