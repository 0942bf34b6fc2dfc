import type { ReactNode } from 'react';
import { pageMeta } from '~/features/shell/page-meta';
import { SupportPage } from '~/features/support/support-page';
import type { Route } from './+types/support._index';

export { sharedPageHeaders as headers } from '~/api/shared-page';

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Support', description: 'Ask a studio about its product, or ask the shop.' });

export default function Support(): ReactNode {
  return <SupportPage />;
}
