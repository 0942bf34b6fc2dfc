import { defineEvent } from '#platform/jobs/define';

export const refundSucceeded = defineEvent<{ refundId: string }>('payments.refund-succeeded');
