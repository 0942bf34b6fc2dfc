import type { Module } from '#platform/module';
import { auditChecks } from './audit-checks';
import { refundSweep, sendRefundJob } from './refund';
import { routes } from './routes';

export { accountAt, readProviderBalance, type StatementLine } from './account';
export { recordFee } from './record-fee';
export { refundSucceeded } from './events';
export { askProvider, readPayment, recordReport, unsettledStatuses } from './follow-payment';
export { openPayment, planPayment } from './open-payment';
export type { PaymentReport } from './provider';
export { dispatchEvent, onPaymentEvents, onProviderEvents, type ProviderEvent } from './provider-events';
export { requestRefund } from './refund';
export { sweep } from './sweep';
export type { Payment } from './tables';

export const paymentsModule: Module = {
  name: 'payments',
  routes,
  jobs: [sendRefundJob],
  schedules: [refundSweep],
  auditChecks,
};
