import { defineEvent } from '#platform/jobs/define';

/** The provider has told of the payment's refunds or disputes. */
export const paymentAmended = defineEvent<{ reference: string }>('payments.amended');
