import type { Module } from '#platform/module';

export const analyticsModule: Module = { name: 'analytics' };
