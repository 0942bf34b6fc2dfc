import { sql } from 'kysely';
import { after, DAY } from '#platform/clock';
import type { AuditCheck } from '#platform/module';
import { unsentStatuses } from './transitions';

export const auditChecks: AuditCheck[] = [
  {
    name: 'The books hold what the payouts say',
    async findFaults({ db }) {
      const { rows } = await sql<object>`
        with booked as (
          select reference as id,
            coalesce(sum(amount_cents) filter (where account = 'studio_earnings'), 0) as from_earnings_cents,
            coalesce(-sum(amount_cents) filter (where account = 'payouts_in_transit'), 0) as in_transit_cents
          from ledger_postings join ledger_entries on posting_id = id
          where kind in ('payout', 'payout_sent', 'payout_return')
          group by reference
        )
        select id, status, amount_cents, returned_cents, from_earnings_cents, in_transit_cents
        from payouts full join booked using (id)
        where from_earnings_cents is distinct from amount_cents - returned_cents
          or in_transit_cents <> case when status in (${sql.join(unsentStatuses)}) then amount_cents else 0 end
      `.execute(db);
      return rows;
    },
  },
  {
    name: 'No payout has gone a day without its provider saying whether it was made',
    findFaults: ({ db, clock }) =>
      db
        .selectFrom('payouts')
        .select(['id', 'provider', 'studioId', 'amountCents', 'inDoubtSince'])
        .where('status', '=', 'sending')
        .where('inDoubtSince', '<', after(clock.now(), -DAY))
        .execute(),
  },
];
