import type { Module } from '#platform/module';
import { followAmendments } from './figures/follow-amendments';
import { rollUpSales } from './figures/sales-days';
import { routes } from './routes';
import { flushViews } from './views/count-view';

export { recordViews } from './views/record-views';
export { rollUpSales };

export const analyticsModule: Module = {
  name: 'analytics',
  routes,
  jobs: [followAmendments],
  schedules: [
    {
      name: 'analytics.roll-up-recent',
      cron: '*/10 * * * *',
      run: (context) => rollUpSales(context, 'recent'),
    },
    { name: 'analytics.roll-up-all', cron: '45 3 * * *', run: (context) => rollUpSales(context, 'all') },
  ],
  stop: flushViews,
};
