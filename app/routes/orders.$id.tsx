import type { ReactNode } from 'react';
import type { Order } from '#contracts/orders';
import { memberApi, orErrorPage } from '~/api/loaders';
import { Receipt } from '~/features/orders/receipt';
import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/orders.$id';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Receipt', noindex: true });

export function loader(args: Route.LoaderArgs): Promise<Order> {
  return orErrorPage(args, memberApi(args)('GET /api/orders/{id}', { params: { id: args.params.id } }));
}

export default function ReceiptRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <Receipt order={loaderData} />;
}
