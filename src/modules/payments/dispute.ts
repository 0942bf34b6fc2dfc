import type { DisputeStatus } from '#contracts/disputes';
import { providerNames } from '#contracts/provider-names';
import type { Context, Step } from '#platform/context';
import { brokenRule } from '#platform/errors';
import { newId } from '#platform/ids';
import { afterSaleAt } from './after-sale';
import type { DisputeReport, Evidence } from './after-sale-provider';
import { whileReaching } from './while-reaching';

const progress: Record<DisputeStatus, number> = { inquiry: 0, open: 1, won: 2, lost: 2 };

/** Two readers can record their reports in either order, so a dispute only ever moves forward. */
export async function recordDispute({ tx }: Step, paymentId: string, report: DisputeReport): Promise<void> {
  const known = await tx
    .selectFrom('paymentDisputes')
    .selectAll()
    .where('paymentId', '=', paymentId)
    .where('providerDisputeId', '=', report.providerDisputeId)
    .executeTakeFirst();
  if (!known) {
    await tx
      .insertInto('paymentDisputes')
      .values({ ...report, id: newId('dsp'), paymentId })
      .execute();
    return;
  }
  if (progress[report.status] < progress[known.status]) return;
  await tx
    .updateTable('paymentDisputes')
    .set({
      status: progress[report.status] > progress[known.status] ? report.status : known.status,
      respondBy: report.respondBy,
      withdrawnCents: Math.max(known.withdrawnCents, report.withdrawnCents),
      returnedCents: Math.max(known.returnedCents, report.returnedCents),
      feeCents: Math.max(known.feeCents, report.feeCents),
      returnedFeeCents: Math.max(known.returnedFeeCents, report.returnedFeeCents),
    })
    .where('id', '=', known.id)
    .execute();
}

export async function sendEvidence(context: Context, id: string, evidence: Evidence): Promise<void> {
  const { db, config, clock } = context;
  const { provider, providerDisputeId, respondBy } = await db
    .selectFrom('paymentDisputes as dispute')
    .innerJoin('payments', 'payments.id', 'dispute.paymentId')
    .select(['provider', 'providerDisputeId', 'respondBy'])
    .where('dispute.id', '=', id)
    .executeTakeFirstOrThrow();
  const name = providerNames[provider];
  if (!respondBy)
    throw brokenRule('EVIDENCE_NOT_WANTED', `${name} is not waiting for evidence in this dispute.`);

  const afterSale = await afterSaleAt(config, provider);
  const refusal = await whileReaching(context, provider, () =>
    afterSale.contest(providerDisputeId, evidence),
  );
  if (refusal) throw brokenRule('EVIDENCE_REFUSED', `${name} refused the evidence: ${refusal}`);
  await db
    .updateTable('paymentDisputes')
    .set({
      evidence: [evidence.statement, evidence.products, evidence.downloadLog].join('\n\n'),
      evidenceSentAt: clock.now(),
      respondBy: null,
    })
    .where('id', '=', id)
    .execute();
}
