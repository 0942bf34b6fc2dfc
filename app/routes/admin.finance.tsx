import type { ComponentProps, ReactNode } from 'react';
import { memberApi, orErrorPage, orNull } from '~/api/loaders';
import { FinancePage } from '~/features/finance/finance-page';
import { readPeriod } from '~/features/finance/periods';
import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/admin.finance';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Finance', noindex: true });

export async function loader(args: Route.LoaderArgs): Promise<ComponentProps<typeof FinancePage>> {
  const api = memberApi(args);
  const period = readPeriod(args.request);
  const days = period === 'all' ? undefined : Number(period);
  const [overview, stuck, failedWebhooks, losses] = await Promise.all([
    orErrorPage(args, api('GET /api/admin/finance', { query: { days } })),
    orNull(api('GET /api/admin/finance/stuck')),
    orNull(api('GET /api/admin/finance/failed-webhooks')),
    orNull(api('GET /api/admin/orders', { query: { lossMaking: 'true', limit: 5 } })),
  ]);
  return { period, overview, stuck, failedWebhooks, losses };
}

export default function FinanceRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <FinancePage {...loaderData} />;
}
