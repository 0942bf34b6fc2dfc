import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/account._index';

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Profile settings', noindex: true });

export { ProfileSettings as default } from '~/features/account/profile-settings';
