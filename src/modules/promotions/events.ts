import { defineEvent } from '#platform/jobs/define';

/** Its prices are on the products' cards. */
export const saleBegan = defineEvent<{ saleId: string }>('sale.began');
