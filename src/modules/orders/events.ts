import { defineEvent } from '#platform/jobs/define';

/** The order's lines with a `soldAt` have been granted and booked. */
export const orderPaid = defineEvent<{ orderId: string }>('orders.paid');
