import type { Module } from '#platform/module';
import { routes } from './routes';

export const moderationModule: Module = { name: 'moderation', routes };
