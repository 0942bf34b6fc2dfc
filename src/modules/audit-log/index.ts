import type { Module } from '#platform/module';

export { listActivity } from './list-activity';
export { recordActivity } from './record-activity';

export const auditLogModule: Module = { name: 'audit-log' };
