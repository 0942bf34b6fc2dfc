import type { Module } from '#platform/module';

export const communityModule: Module = { name: 'community' };
