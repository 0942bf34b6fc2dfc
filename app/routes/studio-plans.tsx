import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/studio-plans';

export { sharedPageHeaders as headers } from '~/api/shared-page';

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, {
    title: 'Studio Plans',
    description: 'Standard or Premium: compare what each leaves you.',
  });

export { StudioPlansPage as default } from '~/features/plans/studio-plans-page';
