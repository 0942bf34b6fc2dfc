import { Activity, useState, type ReactNode } from 'react';
import type { LoginResult } from '#contracts/identity';
import { CredentialsForm } from './credentials-form';
import { leaveFor } from './leave-for';
import { VerifyForm } from './verify-form';

/** Shows the screen for whichever state the server has put the login in. */
export function SignInScreen({ next }: { next: string }): ReactNode {
  const [waiting, setWaiting] = useState<Exclude<LoginResult, { state: 'SUCCESS' }>>();

  async function follow(result: LoginResult): Promise<void> {
    if (result.state === 'SUCCESS') await leaveFor(next);
    else setWaiting(result);
  }

  return (
    <>
      <Activity mode={waiting ? 'hidden' : 'visible'}>
        <CredentialsForm onResult={follow} />
      </Activity>
      {waiting && (
        <VerifyForm
          email={waiting.identity.email.address}
          stateToken={waiting.stateToken}
          onResult={follow}
          onBack={() => setWaiting(undefined)}
        />
      )}
    </>
  );
}
