import type { ReactNode } from 'react';
import { Button, LinkButton } from '~/ui/button';
import { AuthCard } from './auth-card';

export function SignOutScreen(): ReactNode {
  return (
    <AuthCard title="Sign out of Blockyard?" description="Another site sent you here to sign out.">
      <Button
        variant="primary"
        size="large"
        block
        onClick={() => location.replace(`/v1/logout${location.search}`)}
      >
        Sign out
      </Button>
      <LinkButton to="/" variant="ghost" block>
        Stay signed in
      </LinkButton>
    </AuthCard>
  );
}
