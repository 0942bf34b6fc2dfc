import type { Module } from '#platform/module';
import { announceFirstRelease, announceRelease, announceSale } from './announce';
import { deliverJob, deliverySweep } from './deliver';
import { routes } from './routes';

export const webhooksModule: Module = {
  name: 'webhooks',
  routes,
  jobs: [announceSale, announceRelease, announceFirstRelease, deliverJob],
  schedules: [deliverySweep],
};
