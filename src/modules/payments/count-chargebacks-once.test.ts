import { expect, test } from 'vitest';
import type { DisputeReport, ListedRefund } from './after-sale-provider';
import { countChargebacksOnce } from './count-chargebacks-once';

const dispute: DisputeReport = {
  providerDisputeId: 'PP-D-1',
  status: 'lost',
  reason: 'unauthorised',
  amountCents: 500,
  withdrawnCents: 500,
  returnedCents: 0,
  feeCents: 0,
  returnedFeeCents: 0,
  respondBy: null,
  openedAt: new Date(1000),
};
const reversal: ListedRefund = {
  providerRefundId: 'R1',
  status: 'succeeded',
  failure: null,
  amountCents: 500,
  refundId: null,
  madeAt: new Date(2000),
};

test("a reversal that was recorded first stands for the dispute's debit", () => {
  const recorded = [{ id: 'rfd_1', providerRefundId: 'R1' }];
  expect(countChargebacksOnce({ disputes: [dispute], refunds: [reversal] }, recorded)).toEqual({
    disputes: [{ ...dispute, withdrawnCents: 0 }],
    refunds: [reversal],
  });
});

test.each([{ madeAt: new Date(0) }, { amountCents: 499 }, { refundId: 'rfd_1' }])(
  'a refund that is other money counts beside the dispute: %o',
  (difference) => {
    const reports = { disputes: [dispute], refunds: [{ ...reversal, ...difference }] };
    expect(countChargebacksOnce(reports, [{ id: 'rfd_1', providerRefundId: null }])).toEqual(reports);
  },
);

test.each([
  { status: 'lost', withdrawnCents: 500, refunds: [] },
  { status: 'open', withdrawnCents: 0, refunds: [] },
  { status: 'won', withdrawnCents: 0, refunds: [reversal] },
] as const)(
  'a reversal told before the debit follows the verdict: $status',
  ({ status, withdrawnCents, refunds }) => {
    const early = { ...dispute, status, withdrawnCents: 0 };
    expect(countChargebacksOnce({ disputes: [early], refunds: [reversal] }, [])).toEqual({
      disputes: [{ ...early, withdrawnCents }],
      refunds,
    });
  },
);
