import { defineEvent } from '#platform/jobs/define';

/** The order's lines with a `soldAt` have been granted and booked. */
export const orderPaid = defineEvent<{ orderId: string }>('orders.paid');

/** A refund or a dispute may have changed what the order's lines came to. */
export const orderAmended = defineEvent<{ orderId: string }>('orders.amended');

/** The provider has accepted the refund. */
export const refundAnnounced = defineEvent<{ refundId: string }>('orders.refund-announced');

/** A refund that had been announced has failed, and its lines stand again. */
export const refundFailed = defineEvent<{ refundId: string }>('orders.refund-failed');
