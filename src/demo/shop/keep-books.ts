import { bookFee } from '#modules/finance';
import type { Context } from '#platform/context';

/** Posts each payment's fee on the day of its sale, as the workers would have done had they been running. */
export async function bookFees(context: Context): Promise<void> {
  const payments = await context.db
    .selectFrom('payments')
    .select(['reference', 'updatedAt'])
    .where('status', '=', 'paid')
    .where('feeCents', 'is', null)
    .execute();
  for (const { reference, updatedAt } of payments)
    await bookFee({ ...context, clock: { now: () => updatedAt } }, reference);
}
