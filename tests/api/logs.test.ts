import { sql } from 'kysely';
import { symbols, type DestinationStream } from 'pino';
import { expect, test, vi } from 'vitest';
import { refusal, send } from '../support/http';
import { logIn, newEmail, PASSWORD, register, signUp, withApiToken } from '../support/members';
import { newCodeGrant } from '../support/oauth';
import { useShop } from '../support/shop';
import { mailedLink } from '../support/sign-in';

const shop = useShop({ settings: { LOG_LEVEL: 'debug' } });

test('no credential reaches the log, not even when the database refuses the row that holds it', async () => {
  const stream = Reflect.get(shop.context.log, symbols.streamSym) as DestinationStream;
  const write = vi.spyOn(stream, 'write').mockImplementation(() => undefined);

  const member = await signUp(shop);
  const script = await withApiToken(shop, member, ['sales:read']);
  const { stateToken } = await register(shop);
  const grant = await newCodeGrant(shop, member);
  const tokens = await shop.api('POST /oauth2/token', { body: grant });
  await send(shop, `/v1/callback?state=any&sessionToken=${member.token}`, { token: script.token });
  await shop.api('POST /v1/send-email', { body: { email: member.email } });
  const { recoveryToken } = await mailedLink(shop, member.email);
  await refusal(logIn(shop, { email: member.email, password: 'a mistyped password' }));

  await sql`alter table users add constraint full_up check (false) not valid`.execute(shop.context.db);
  const failed = await refusal(
    shop.api('POST /v2/register', { body: { email: newEmail(), password: PASSWORD } }),
  );

  const log = write.mock.calls.join('');
  expect(log).toContain(failed.requestId);
  expect(log).toContain('full_up');
  const secrets = [
    PASSWORD,
    'a mistyped password',
    '$argon2',
    member.token,
    script.token,
    stateToken,
    recoveryToken,
  ];
  for (const secret of [
    ...secrets,
    grant.code,
    grant.codeVerifier,
    tokens.access_token,
    tokens.refresh_token,
  ]) {
    expect(log).not.toContain(secret);
  }
});
