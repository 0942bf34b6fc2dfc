import type { DisputeReport, ListedRefund } from './after-sale-provider';

interface Reports {
  disputes: DisputeReport[];
  refunds: ListedRefund[];
}

/**
 * PayPal may tell of one chargeback twice: as a dispute's debit, and as a reversal, which it lists as a refund of
 * the same amount. The money stays with the dispute, unless the reversal has already been recorded as a refund.
 */
export function countChargebacksOnce(
  reports: Reports,
  recorded: { id: string; providerRefundId: string | null }[],
): Reports {
  let { refunds } = reports;
  const disputes = reports.disputes.map((dispute) => {
    const reversal = refunds.find(
      (refund) => isReversalOf(dispute, refund) && !recorded.some(({ id }) => id === refund.refundId),
    );
    if (!reversal) return dispute;
    if (recorded.some(({ providerRefundId }) => providerRefundId === reversal.providerRefundId))
      return { ...dispute, withdrawnCents: dispute.returnedCents };
    refunds = refunds.filter((refund) => refund !== reversal);
    // While the dispute is open, this may yet prove to be a refund that settles it, so its cash waits.
    if (dispute.status !== 'lost') return dispute;
    return { ...dispute, withdrawnCents: dispute.returnedCents + reversal.amountCents };
  });
  return { disputes, refunds };
}

function isReversalOf(dispute: DisputeReport, { status, amountCents, madeAt }: ListedRefund): boolean {
  const isSince = madeAt !== undefined && madeAt >= dispute.openedAt;
  return isSince && status === 'succeeded' && amountCents === chargedBackCents(dispute);
}

/** The reversal can be told before the debit. */
function chargedBackCents({ status, amountCents, withdrawnCents, returnedCents }: DisputeReport): number {
  return withdrawnCents === 0 && status !== 'won' ? amountCents : withdrawnCents - returnedCents;
}
