import { sql } from 'kysely';
import type { AuditCheck } from '#platform/module';
import { balanceColumns, everyPart } from './balances';

export const auditChecks: AuditCheck[] = [
  {
    name: 'Every posting balances',
    async findFaults({ db }) {
      const { rows } = await sql<object>`
        select posting.id, posting.idempotency_key, sum(entry.amount_cents) as off_by_cents
        from ledger_postings posting
        left join ledger_entries entry on entry.posting_id = posting.id
        group by posting.id
        having sum(entry.amount_cents) <> 0 or count(entry.posting_id) <> posting.entry_count
      `.execute(db);
      return rows;
    },
  },
  {
    name: "Studios' balances are the sums of their entries",
    async findFaults({ db, clock }) {
      const now = clock.now();
      const { rows } = await sql<object>`
        select studio_id, ${balanceColumns(now)} from (
          select * from balance_parts
          union all select studio_id, available_at, -owed_cents, -paid_out_cents from ${everyPart} part
        ) differences
        group by 1 having sum(owed_cents) <> 0 or sum(paid_out_cents) <> 0
      `.execute(db);
      return rows;
    },
  },
];
