import type { ReactNode } from 'react';
import { redirect } from 'react-router';
import { memberApi, orNull } from '~/api/loaders';
import { Checkout } from '~/features/checkout/checkout';
import type { UnpaidReturn } from '~/features/checkout/return-notice';
import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/checkout';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Checkout', noindex: true });

/** A provider sends a buyer who did not pay back here, with their order in the address. */
export async function loader(args: Route.LoaderArgs): Promise<{ unpaid: UnpaidReturn | null }> {
  const { search, searchParams } = new URL(args.request.url);
  const id = searchParams.get('order');
  const progress = id && (await orNull(memberApi(args)('POST /api/orders/{id}/settle', { params: { id } })));
  if (!id || !progress) return { unpaid: null };
  if (progress.paymentStatus === 'paid' || progress.paymentStatus === 'processing')
    throw redirect(`/thank-you${search}`);
  return { unpaid: { orderId: id, status: progress.status } };
}

export default function CheckoutRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return <Checkout {...loaderData} />;
}
