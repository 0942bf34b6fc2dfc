import type { Module } from '#platform/module';

export { orderPaid } from './events';

export const ordersModule: Module = { name: 'orders' };
