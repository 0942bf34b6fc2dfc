import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/account.data';

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Your data', noindex: true });

export { DataSettings as default } from '~/features/account/data-settings';
