import type { Module } from '#platform/module';

export const catalogModule: Module = { name: 'catalog' };
