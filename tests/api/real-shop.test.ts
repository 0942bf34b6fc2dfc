import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, send } from '../support/http';
import { PASSWORD } from '../support/members';
import { useShop } from '../support/shop';

const smtpPort = await freePort();
const shop = useShop({
  kind: 'real',
  settings: { SMTP_URL: `smtp://127.0.0.1:${smtpPort}`, MAIL_FROM: 'shop@example.com' },
});

test('a real shop has no sandbox and offers no provider without keys', async () => {
  expect((await send(shop, '/sandbox/mail')).status).toBe(404);
  expect(await shop.api('GET /api/site')).toMatchObject({ isDemo: false, paymentProviders: [] });
});

test('mail waits while the mail server is away, then goes out once by SMTP', async () => {
  const body = { email: 'ada@example.com', password: PASSWORD, profile: { nickname: 'Ada' } };
  await shop.api('POST /v2/register', { body });
  await shop.runJobs();

  const received: string[] = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => void text(stream).then((message) => (received.push(message), done())),
  });
  await once(server.listen(smtpPort, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  await sql`update pgboss.job set start_after = now() - interval '1 second'`.execute(shop.context.db);
  await shop.runJobs();
  await shop.runJobs();

  expect(received).toEqual([
    expect.stringMatching(
      /From: shop@example.com\r\nTo: ada@example.com.*text\/plain.*\b\d{6}\b.*text\/html/s,
    ),
  ]);
});
