import type { Module } from '#platform/module';

export const mediaModule: Module = { name: 'media' };
