import type { Module } from '#platform/module';
import { refreshWhenReported } from './accounts/refresh-account';
import { auditChecks } from './audit-checks';
import { payStudios } from './pay-studios';
import { routes } from './routes';
import { payoutSweep, settleWhenReported } from './settle-payout';
import { topUpJob } from './top-up';

export { connectStripe } from './accounts/choose-account';
export { refreshStudioAccount } from './accounts/refresh-account';
export { requestPayout } from './start-payout';

export const payoutsModule: Module = {
  name: 'payouts',
  routes,
  jobs: [topUpJob, ...settleWhenReported, ...refreshWhenReported],
  schedules: [payStudios, payoutSweep],
  auditChecks,
};
