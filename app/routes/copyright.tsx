import type { ReactNode } from 'react';
import { CopyrightPage } from '~/features/moderation/copyright-page';
import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/copyright';

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, {
    title: 'Copyright',
    description: 'Tell us when your work is sold here without your permission.',
  });

export default function Copyright(): ReactNode {
  return <CopyrightPage />;
}
