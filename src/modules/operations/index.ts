import type { Module } from '#platform/module';
import { routes } from './routes';

export const operationsModule: Module = { name: 'operations', routes };
