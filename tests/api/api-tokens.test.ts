import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#platform/clock';
import { refusal, send } from '../support/http';
import { signUp, withApiToken } from '../support/members';
import { useShop } from '../support/shop';

const shop = useShop();
const statusOf = async (token: string) => (await send(shop, '/api/purchases', { token })).status;

test('a token is shown once, and then listed by its last characters and last use', async () => {
  const member = await signUp(shop);
  const { token } = await withApiToken(shop, member, ['purchases:read', 'purchases:read']);
  expect(await statusOf(token)).toBe(200);
  const list = await member.api('GET /api/tokens');
  expect(list.items).toMatchObject([
    { hint: token.slice(-4), scopes: ['purchases:read'], lastUsedAt: expect.any(String) },
  ]);
  expect(JSON.stringify(list)).not.toContain(token);
});

test('a token needs a name and a scope', async () => {
  const { api } = await signUp(shop);
  const { fieldErrors } = await refusal(api('POST /api/tokens', { body: { name: ' ', scopes: [] } }));
  expect(Object.keys(fieldErrors).sort()).toEqual(['name', 'scopes']);
});

test('a token does nothing outside its scopes, and cannot make another', async () => {
  const script = await withApiToken(shop, await signUp(shop), ['sales:read']);
  expect(await statusOf(script.token)).toBe(403);
  expect((await refusal(withApiToken(shop, script, ['purchases:read']))).status).toBe(403);
});

test('a token outlives a sign-out, and stops when its owner revokes it', async () => {
  const [member, other] = [await signUp(shop), await signUp(shop)];
  const { token, tokenId: id } = await withApiToken(shop, member, ['purchases:read']);
  expect((await refusal(other.api('DELETE /api/tokens/{id}', { params: { id } }))).status).toBe(404);
  expect((await other.api('GET /api/tokens')).total).toBe(0);
  await member.api('DELETE /api/tokens/{id}', { params: { id } });
  expect(await statusOf(token)).toBe(401);

  const kept = await withApiToken(shop, member, ['purchases:read']);
  await member.api('POST /api/auth/sign-out');
  expect(await statusOf(kept.token)).toBe(200);
});

test('a token is made only within ten minutes of typing the password', async () => {
  const member = await signUp(shop);
  shop.skipTime(10 * MINUTE);
  expect((await refusal(withApiToken(shop, member, ['purchases:read']))).code).toBe('FRESH_SIGN_IN_REQUIRED');
  await member.api('POST /api/auth/reauthenticate', { body: { password: member.password } });
  expect(await statusOf((await withApiToken(shop, member, ['purchases:read'])).token)).toBe(200);
});

test('a token stops on the day it expires', async () => {
  const { api } = await signUp(shop);
  const { token } = await api('POST /api/tokens', {
    body: { name: 'CI', scopes: ['purchases:read'], expiresInDays: 1 },
  });
  shop.skipTime(DAY);
  expect(await statusOf(token)).toBe(401);
  expect((await api('GET /api/tokens')).items).toMatchObject([{ isExpired: true }]);
});
