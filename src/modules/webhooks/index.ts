import type { Module } from '#platform/module';
import { announceRelease, announceSale } from './announce';
import { deliverJob, deliverySweep } from './deliver';
import { routes } from './routes';

export const webhooksModule: Module = {
  name: 'webhooks',
  routes,
  jobs: [announceSale, announceRelease, deliverJob],
  schedules: [deliverySweep],
};
