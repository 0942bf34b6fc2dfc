import { sql, type RawBuilder } from 'kysely';
import type { StudioBalance } from '#contracts/sales';
import type { Database } from '#platform/database/types';

/** Earnings are credits, so their sign is turned to show what the studio is owed. */
export function readStudioBalance(db: Database, studioId: string, now: Date): Promise<StudioBalance> {
  return db
    .selectFrom('ledgerEntries')
    .innerJoin('ledgerPostings', 'ledgerPostings.id', 'ledgerEntries.postingId')
    .where('studioId', '=', studioId)
    .select([
      sumWhere(sql`-amount_cents`, sql`available_at > ${now}`).as('pendingCents'),
      sumWhere(sql`-amount_cents`, sql`available_at <= ${now}`).as('availableCents'),
      sumWhere(sql`amount_cents`, sql`kind in ('payout', 'payout_return')`).as('paidOutCents'),
    ])
    .executeTakeFirstOrThrow();
}

function sumWhere(amount: RawBuilder<unknown>, condition: RawBuilder<unknown>): RawBuilder<number> {
  return sql<number>`coalesce(sum(${amount}) filter (where ${condition}), 0)`;
}
