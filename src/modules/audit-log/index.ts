import type { Module } from '#platform/module';

export const auditLogModule: Module = { name: 'audit-log' };
