import type { ReactNode } from 'react';
import { api } from '~/api/browser';
import { Button } from '~/ui/button';
import { Form } from '~/ui/form';
import { Notice } from '~/ui/notice';
import { useForm } from '~/ui/use-form';
import { AuthCard } from './auth-card';
import { LoginFlow, type FollowLogin } from './login-flow';
import { PasswordField } from './password-field';

export function RecoverScreen(): ReactNode {
  return <LoginFlow next="/">{(follow) => <NewPasswordForm onResult={follow} />}</LoginFlow>;
}

function NewPasswordForm({ onResult }: { onResult: FollowLogin }): ReactNode {
  const form = useForm({
    // The token has no control, but an entry here lets a refusal of it be shown in its own words.
    initial: { password: '', recoveryToken: '' },
    async submit({ password }) {
      const recoveryToken = new URLSearchParams(location.hash.slice(1)).get('token') ?? '';
      await onResult(await api('POST /v1/recover', { body: { recoveryToken, password } }));
    },
  });
  return (
    <AuthCard title="Set your password" description="This signs you in here, and out everywhere else.">
      <Form form={form}>
        {form.errors.recoveryToken && (
          <Notice tone="danger">
            {form.errors.recoveryToken} <a href="/forgot-password">Ask for a new one</a>.
          </Notice>
        )}
        <PasswordField label="New password" isNew {...form.field('password')} />
        <Button type="submit" variant="primary" size="large" block pending={form.pending}>
          Set password
        </Button>
      </Form>
    </AuthCard>
  );
}
