import type { Module } from '#platform/module';

export { findRole, requireRight } from './require-right';

export const studiosModule: Module = { name: 'studios' };
