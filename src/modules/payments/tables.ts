import type { DisputeStatus } from '#contracts/disputes';
import type { PaymentProviderName, PaymentStatus } from '#contracts/payments';

export interface Payment {
  id: string;
  provider: PaymentProviderName;
  reference: string;
  amountCents: number;
  status: PaymentStatus;
  checkoutId: string | null;
  chargeId: string | null;
  feeCents: number | null;
  createdAt: Date;
  updatedAt: Date;
  checkedAt: Date | null;
}

export interface PaymentDispute {
  id: string;
  paymentId: string;
  providerDisputeId: string;
  status: DisputeStatus;
  reason: string;
  amountCents: number;
  withdrawnCents: number;
  returnedCents: number;
  feeCents: number;
  returnedFeeCents: number;
  respondBy: Date | null;
  evidence: string | null;
  evidenceSentAt: Date | null;
  openedAt: Date;
}

export type RefundStatus = 'pending' | 'succeeded' | 'failed';

declare module '#platform/database/types' {
  interface Tables {
    payments: Payment;
    paymentDisputes: PaymentDispute;
    paymentRefunds: {
      id: string;
      paymentId: string;
      amountCents: number;
      status: RefundStatus;
      providerRefundId: string | null;
      failure: string | null;
      createdAt: Date;
      updatedAt: Date;
    };
    paymentEventFailures: {
      provider: PaymentProviderName;
      eventId: string;
      handler: string;
      error: string;
      attempts: number;
      failedAt: Date;
    };
    paymentEvents: {
      provider: PaymentProviderName;
      id: string;
      type: string;
      paymentId: string | null;
      body: string;
      receivedAt: Date;
    };
  }
}
