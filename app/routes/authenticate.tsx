import type { ReactNode } from 'react';
import { AuthenticateScreen } from '~/features/auth/authenticate-screen';
import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/authenticate';

export const handle = { bare: true };

export const meta: Route.MetaFunction = (args) => pageMeta(args, { title: 'Authenticating', noindex: true });

export default function AuthenticatePage(): ReactNode {
  return <AuthenticateScreen />;
}
