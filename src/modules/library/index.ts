import type { Module } from '#platform/module';

export { grantEntitlements } from './grant-entitlements';
export { ownedBy } from './ownership';

export const libraryModule: Module = { name: 'library' };
