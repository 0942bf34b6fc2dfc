import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/account.sign-in';

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Email and password', noindex: true });

export { SignInSettings as default } from '~/features/account/sign-in-settings';
