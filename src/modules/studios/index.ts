import type { Module } from '#platform/module';

export const studiosModule: Module = { name: 'studios' };
