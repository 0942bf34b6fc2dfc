import type { Module } from '#platform/module';
import { routes } from './routes';
import { queueBatchJob } from './send-issue';
import { forgetUnconfirmed, mailConfirmationJob } from './subscriptions';

export const newsletterModule: Module = {
  name: 'newsletter',
  routes,
  jobs: [mailConfirmationJob, queueBatchJob],
  schedules: [forgetUnconfirmed],
};
