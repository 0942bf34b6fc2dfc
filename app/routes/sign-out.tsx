import type { ReactNode } from 'react';
import { SignOutScreen } from '~/features/auth/sign-out-screen';
import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/sign-out';

export const handle = { bare: true };

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Sign out', noindex: true });

export default function SignOutPage(): ReactNode {
  return <SignOutScreen />;
}
