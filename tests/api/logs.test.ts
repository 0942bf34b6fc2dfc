import { once } from 'node:events';
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { sql } from 'kysely';
import { symbols, type DestinationStream } from 'pino';
import { expect, test, vi } from 'vitest';
import { refusal, send } from '../support/http';
import { logIn, newEmail, PASSWORD, register, signUp, withApiToken } from '../support/members';
import { newCodeGrant } from '../support/oauth';
import { draftProduct } from '../support/products';
import { useShop } from '../support/shop';
import { mailedLink } from '../support/sign-in';
import { openStudio } from '../support/studios';

const shop = useShop({ settings: { LOG_LEVEL: 'debug' } });

function watchLog() {
  const stream = Reflect.get(shop.context.log, symbols.streamSym) as DestinationStream;
  return vi.spyOn(stream, 'write').mockImplementation(() => undefined);
}

test("a visitor who leaves before a file's first byte is no fault of the shop", async () => {
  const { media } = await draftProduct(shop, await openStudio(shop), { pictures: 1 });
  const path = `/media/${media.items[0].id}/96.webp`;
  expect((await send(shop, path)).status).toBe(200);
  const write = watchLog();

  const slowFile = new PassThrough();
  vi.spyOn(shop.context.storage, 'read').mockResolvedValueOnce(slowFile);
  const visitor = connect(Number(new URL(shop.url).port), '127.0.0.1');
  visitor.write(`GET ${path} HTTP/1.1\r\nHost: shop\r\n\r\n`);
  await once(slowFile, 'resume');
  visitor.destroy();
  await expect.poll(() => slowFile.closed).toBe(true);
  await send(shop, path);
  expect(write.mock.calls.join('')).not.toContain('SYSTEM_ERROR');
});

test('no credential reaches the log, not even when the database refuses the row that holds it', async () => {
  const write = watchLog();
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
