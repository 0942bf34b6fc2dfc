import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '~/features/auth/forgot-password-form';
import { pageMeta } from '~/features/shell/page-meta';
import type { Route } from './+types/forgot-password';

export const handle = { bare: true };

export const meta: Route.MetaFunction = (args) =>
  pageMeta(args, { title: 'Reset your password', noindex: true });

export default function ForgotPasswordPage(): ReactNode {
  return <ForgotPasswordForm onBack={() => location.assign('/sign-in')} />;
}
