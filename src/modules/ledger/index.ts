import type { Module } from '#platform/module';
import { auditChecks } from './audit-checks';

export { credit, debit, post, type Entry } from './post';
export { readStudioBalance } from './read-balance';

export const ledgerModule: Module = { name: 'ledger', auditChecks };
