import type { Module } from '#platform/module';
import { routes } from './routes';

export const documentsModule: Module = { name: 'documents', routes };
