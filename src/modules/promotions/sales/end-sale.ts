import { recordActivity } from '#modules/audit-log';
import { requireRight } from '#modules/studios';
import type { Actor } from '#platform/actor';
import { inTransaction, type Context } from '#platform/context';
import { notFound } from '#platform/errors';
import { phaseOf } from '../period';
import { lockSale, relistSale } from './relist-sales';

/** A sale that has begun stays on record, since it bears on the next one's previous price. */
export function endSale(context: Context, actor: Actor, id: string): Promise<void> {
  return inTransaction(context, async (step) => {
    const sale = await lockSale(step.tx, id);
    if (!sale) throw notFound('Sale');
    await requireRight(step.tx, actor, sale.studioId, 'marketing');
    const now = step.clock.now();
    const phase = phaseOf(sale, now);
    if (phase === 'ended') return;
    if (phase === 'scheduled') {
      await step.tx.deleteFrom('scheduledSales').where('id', '=', id).execute();
    } else {
      await step.tx.updateTable('scheduledSales').set({ endsAt: now }).where('id', '=', id).execute();
      await relistSale(step, { ...sale, endsAt: now });
    }
    await recordActivity(step, {
      studioId: sale.studioId,
      actorId: actor.userId,
      action: phase === 'scheduled' ? 'sale.cancelled' : 'sale.ended',
      subject: { id, name: sale.name },
    });
  });
}
