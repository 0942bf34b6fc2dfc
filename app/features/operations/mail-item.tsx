import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Setup } from '#contracts/operations';
import { api } from '~/api/browser';
import { Button } from '~/ui/button';
import { Notice } from '~/ui/notice';
import { useAction } from '~/ui/use-action';
import { CheckedItem } from './checked-item';
import { SetupItem } from './setup-item';

export function MailItem({ mailHost, isDemo }: Pick<Setup, 'mailHost' | 'isDemo'>): ReactNode {
  const [sentTo, setSentTo] = useState<string | null>(null);
  const test = useAction(async () => {
    setSentTo(null);
    const { to, problem } = await api('POST /api/admin/setup/test-mail');
    if (problem) throw new Error(problem);
    setSentTo(to);
  });
  if (!mailHost && !isDemo) {
    return (
      <SetupItem title="Mail" state="todo">
        <p>
          Without mail nobody can verify an address, and so nobody can buy. Set <code>SMTP_URL</code>, such as{' '}
          <code>smtps://user:password@host</code>, and <code>MAIL_FROM</code>, then restart the shop.
        </p>
      </SetupItem>
    );
  }
  return (
    <CheckedItem
      title="Mail"
      service="mail"
      passed={isDemo ? 'test' : 'works'}
      advice={
        <>
          Check the host, port and password in <code>SMTP_URL</code>, then restart the shop.
        </>
      }
      actions={
        <Button size="small" icon={Send} pending={test.pending} onClick={() => test.run()}>
          Send me a test message
        </Button>
      }
    >
      <p>
        {mailHost ? `Codes and receipts leave through ${mailHost}.` : 'The demo keeps mail in its outbox.'}
      </p>
      {sentTo && <Notice tone="success">Sent to {sentTo}. See that it arrives, and not among spam.</Notice>}
      {test.error && (
        <Notice tone="danger" title="The test message was not sent">
          <p>{test.error.message}</p>
        </Notice>
      )}
    </CheckedItem>
  );
}
