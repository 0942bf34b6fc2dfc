import type { Module } from '#platform/module';
import { auditChecks } from './audit-checks';
import { routes } from './routes';

export { storeMedia, type StoredMedia } from './store-media';
export { storePicture, type StoredPicture } from './store-picture';

export const mediaModule: Module = { name: 'media', routes, auditChecks };
