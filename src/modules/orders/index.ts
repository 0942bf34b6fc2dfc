import type { Module } from '#platform/module';
import { auditChecks } from './audit-checks';
import { bookWhenRefunded } from './book-refund';
import { routes } from './routes';
import { paymentPoller, settleWhenReported } from './settle-order';

export { orderPaid } from './events';
export { findSalesOfOrder } from './read-sales';
export { sendReceipt } from './receipt';
export { settleOrder } from './settle-order';
export { startCheckout } from './start-checkout';

export const ordersModule: Module = {
  name: 'orders',
  routes,
  jobs: [settleWhenReported, bookWhenRefunded],
  schedules: [paymentPoller],
  auditChecks,
};
