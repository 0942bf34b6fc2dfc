import type { Module } from '#platform/module';

export const webhooksModule: Module = { name: 'webhooks' };
