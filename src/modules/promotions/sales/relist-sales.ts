import { refreshListing } from '#modules/listings';
import { inTransaction, type Context, type Step } from '#platform/context';
import type { Database } from '#platform/database/types';
import { saleBegan } from '../events';
import type { ScheduledSaleRow } from '../tables';

/** Brings the cards of the sales that have begun or ended since the last run up to date. */
export async function relistDueSales(context: Context): Promise<void> {
  const due = await context.db
    .selectFrom('scheduledSales')
    .select('id')
    .where('relistAt', '<=', context.clock.now())
    .execute();
  for (const { id } of due) {
    await inTransaction(context, async (step) => {
      const sale = await lockSale(step.tx, id);
      if (sale) await relistSale(step, sale);
    });
  }
}

export function lockSale(tx: Database, id: string): Promise<ScheduledSaleRow | undefined> {
  return tx.selectFrom('scheduledSales').selectAll().where('id', '=', id).forUpdate().executeTakeFirst();
}

export async function relistSale(step: Step, { id, startsAt, endsAt }: ScheduledSaleRow): Promise<void> {
  const now = step.clock.now();
  const relistAt = [startsAt, endsAt].find((moment) => moment > now) ?? null;
  await step.tx.updateTable('scheduledSales').set({ relistAt }).where('id', '=', id).execute();
  const editions = await step.tx
    .selectFrom('salePrices')
    .innerJoin('variants', 'variants.id', 'variantId')
    .select('productId')
    .where('saleId', '=', id)
    .execute();
  await refreshListing(
    step,
    editions.map(({ productId }) => productId),
  );
  if (startsAt <= now && now < endsAt) await step.jobs.publish(step, saleBegan, { saleId: id });
}
