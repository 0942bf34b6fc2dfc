import type { AuditCheck } from '#platform/module';

export const auditChecks: AuditCheck[] = [
  {
    name: 'Every provider took the amount that was asked for',
    findFaults: ({ db }) =>
      db
        .selectFrom('payments')
        .select(['id', 'provider', 'reference', 'chargeId', 'amountCents'])
        .where('status', '=', 'mismatched')
        .execute(),
  },
];
