import type { PaymentProviderName } from '#contracts/payments';

export type PostingKind = 'sale' | 'refund' | 'payout';

declare module '#platform/database/types' {
  interface Tables {
    ledgerPostings: {
      id: string;
      idempotencyKey: string;
      kind: PostingKind;
      reference: string;
      entryCount: number;
      postedAt: Date;
    };
    ledgerEntries: {
      postingId: string;
      position: number;
      account: 'cash' | 'commission' | 'studio_earnings' | 'refunds_due';
      provider: PaymentProviderName | null;
      studioId: string | null;
      orderLineId: string | null;
      amountCents: number;
      availableAt: Date | null;
    };
  }
}
