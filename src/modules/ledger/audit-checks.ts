import { sql } from 'kysely';
import type { AuditCheck } from '#platform/module';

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
];
