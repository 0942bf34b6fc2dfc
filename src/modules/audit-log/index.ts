import type { Module } from '#platform/module';

export { listActivity, listStaffActions } from './list-activity';
export { recordActivity, recordStaffAction } from './record-activity';

export const auditLogModule: Module = { name: 'audit-log' };
