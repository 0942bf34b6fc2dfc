import type { Module } from '#platform/module';
import { routes } from './routes';

export { isTemplate } from './read-document';

export const documentsModule: Module = { name: 'documents', routes };
