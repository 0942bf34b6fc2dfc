import type { Module } from '#platform/module';

export const listingsModule: Module = { name: 'listings' };
