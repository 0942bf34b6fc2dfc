import type { Module } from '#platform/module';
import { routes } from './routes';

export { recordDownload } from './download-product';
export { grantEntitlements } from './grant-entitlements';
export { findHolder, heldBy, ownedBy, type Holder } from './ownership';

export const libraryModule: Module = { name: 'library', routes };
