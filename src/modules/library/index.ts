import type { Module } from '#platform/module';

export const libraryModule: Module = { name: 'library' };
