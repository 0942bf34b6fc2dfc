import { defineEvent } from '#platform/jobs/define';

/** A provider has news of a payment. Events repeat and overtake each other, so ask it for the facts. */
export const paymentReported = defineEvent<{ reference: string }>('payments.reported');

export const refundSucceeded = defineEvent<{ refundId: string }>('payments.refund-succeeded');
