import * as oauth from 'oauth4webapi';
import { beforeAll, describe, expect, test } from 'vitest';
import { apiFor, refusal, send } from '../support/http';
import {
  logIn,
  newEmail,
  PASSWORD,
  register,
  signUp,
  signUpStaff,
  type TestMember,
} from '../support/members';
import { newCodeGrant } from '../support/oauth';
import { useShop } from '../support/shop';
import { statusOfToken } from '../support/sign-in';

const shop = useShop();
const redirectUri = 'https://forum.example/callback?from=shop';
let admin: TestMember;
let member: TestMember;
beforeAll(async () => {
  admin = await signUpStaff(shop, 'admin');
  member = await signUp(shop);
});

async function registerClient(isTrusted: boolean) {
  const body = { name: 'Forum', redirectUris: [redirectUri], isTrusted };
  const { id, secret } = await admin.api('POST /api/admin/oauth-clients', { body });
  return { id, secret, headers: { authorization: `Basic ${btoa(`${id}:${secret}`)}` } };
}
const grant = (body: object, headers?: Record<string, string>) =>
  shop.api('POST /oauth2/token', { body, headers });
const asMember = (id: string) => ({ grantType: 'authorized_client', member_id: id, scope: 'offline_access' });

test('a stock library discovers the shop, signs a member in and refreshes', async () => {
  const { id, secret } = await registerClient(false);
  const options = { [oauth.allowInsecureRequests]: true };
  const issuer = new URL(shop.url);
  const server = await oauth.processDiscoveryResponse(
    issuer,
    await oauth.discoveryRequest(issuer, { ...options, algorithm: 'oauth2' }),
  );
  const client = { client_id: id };
  const [verifier, state] = [oauth.generateRandomCodeVerifier(), oauth.generateRandomState()];
  const query = new URLSearchParams({
    ...client,
    state,
    redirect_uri: redirectUri,
    response_type: 'code',
    code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
  const back = await send(shop, `${server.authorization_endpoint}?${query}`, {
    headers: { cookie: `blockyard_session=${member.token}` },
  });
  const answer = oauth.validateAuthResponse(
    server,
    client,
    new URL(back.headers.get('location') ?? ''),
    state,
  );
  const tokens = await oauth.processAuthorizationCodeResponse(
    server,
    client,
    await oauth.authorizationCodeGrantRequest(
      server,
      client,
      oauth.ClientSecretBasic(secret),
      answer,
      redirectUri,
      verifier,
      options,
    ),
  );
  expect((await apiFor(shop, tokens.access_token)('GET /api/auth/user')).id).toBe(member.id);

  const refresh = async (authentication: oauth.ClientAuth, token = '') =>
    oauth.processRefreshTokenResponse(
      server,
      client,
      await oauth.refreshTokenGrantRequest(server, client, authentication, token, options),
    );
  await expect(refresh(oauth.None(), tokens.refresh_token)).rejects.toMatchObject({
    error: 'invalid_client',
  });
  const renewed = await refresh(oauth.ClientSecretPost(secret), tokens.refresh_token);
  expect(await statusOfToken(shop, renewed.access_token)).toBe(200);

  await admin.api('DELETE /api/admin/oauth-clients/{id}', { params: { id } });
  expect([await statusOfToken(shop, renewed.access_token), await statusOfToken(shop, member.token)]).toEqual([
    401, 200,
  ]);
});

test("one client cannot use another's code or refresh token", async () => {
  const { headers } = await registerClient(false);
  const codeGrant = await newCodeGrant(shop, member);
  expect((await refusal(grant(codeGrant, headers))).code).toBe('invalid_grant');
  const { refresh_token: refreshToken } = await grant(codeGrant);
  expect((await refusal(grant({ grantType: 'refresh_token', refreshToken }, headers))).code).toBe(
    'invalid_grant',
  );
});

test("a visitor's tokens renew, open nothing private and cost no row", async () => {
  const rows = () => shop.context.db.selectFrom('sessionTokens').select('tokenHash').execute();
  const before = await rows();
  const first = await grant({ grantType: 'anonymous', clientId: 'blockyard-web' });
  const body = new URLSearchParams({ grant_type: 'refresh_token', refresh_token: first.refresh_token });
  const second = (await (await send(shop, '/oauth2/token', { method: 'POST', body })).json()) as typeof first;
  expect(second.access_token).not.toBe(first.access_token);
  expect(await apiFor(shop, second.access_token)('GET /api/auth/session')).toEqual({ member: null });
  expect(await statusOfToken(shop, second.access_token)).toBe(401);
  expect(await rows()).toEqual(before);
});

test('an unknown grant or client is refused in the words of the standard too', async () => {
  const post = async (fields: Record<string, string>) =>
    (await send(shop, '/oauth2/token', { method: 'POST', body: new URLSearchParams(fields) })).json();
  expect(await post({ grant_type: 'password' })).toMatchObject({
    status: 400,
    error: 'unsupported_grant_type',
  });
  expect(await post({ grant_type: 'anonymous', client_id: 'other' })).toMatchObject({
    status: 401,
    error: 'invalid_client',
  });
});

test.each(['http://forum.example/back', 'https://forum.example/#back', 'forum'])(
  '%s cannot be registered',
  async (uri) => {
    const call = admin.api('POST /api/admin/oauth-clients', { body: { name: 'Forum', redirectUris: [uri] } });
    expect(Object.keys((await refusal(call)).fieldErrors)).toEqual(['redirectUris.0']);
  },
);

describe('authorized_client', () => {
  test("gives a trusted client a member's tokens, which never count as a fresh sign-in", async () => {
    const { secret } = await registerClient(true);
    const visitor = await grant({ grantType: 'anonymous' });
    const tokens = await grant(asMember(member.id), { authorization: `${visitor.access_token},${secret}` });
    const api = apiFor(shop, tokens.access_token);
    expect((await api('GET /api/auth/user')).id).toBe(member.id);
    expect((await refusal(api('POST /v2/change-password', { body: { newPassword: PASSWORD } }))).code).toBe(
      'FRESH_SIGN_IN_REQUIRED',
    );
  });

  test('is refused to the site, an untrusted client, a wrong secret and a browser, and for staff', async () => {
    const [trusted, untrusted] = [await registerClient(true), await registerClient(false)];
    const refusals = [
      grant(asMember(member.id)),
      grant(asMember(member.id), untrusted.headers),
      grant({ ...asMember(member.id), clientId: trusted.id, clientSecret: untrusted.secret }),
      grant(asMember(member.id), { ...trusted.headers, origin: shop.url }),
      grant(asMember('usr_nobody'), trusted.headers),
      grant(asMember(admin.id), trusted.headers),
    ];
    expect((await Promise.all(refusals.map(refusal))).map(({ code }) => code)).toEqual([
      'unauthorized_client',
      'unauthorized_client',
      'invalid_client',
      'invalid_client',
      'invalid_grant',
      'FORBIDDEN',
    ]);
  });
});

describe('sign-on', () => {
  let headers: Record<string, string>;
  beforeAll(async () => void ({ headers } = await registerClient(true)));
  const signOn = (email: string, more: object = {}) =>
    shop.api('POST /v2/sign-on', { body: { loginId: { email }, verifyEmail: true, ...more }, headers });

  test('makes a member once, and then signs that member in', async () => {
    const email = newEmail();
    const first = await signOn(email, { profile: { nickname: 'Forum Fay' } });
    expect(first).toMatchObject({
      state: 'SUCCESS',
      identity: { identityProfile: { nickname: 'Forum Fay' } },
    });
    expect((await signOn(email)).identity.id).toBe(first.identity.id);
    expect((await refusal(signOn(email, { mergeExistingContact: false }))).code).toBe('-19995');
  });

  test('an address that the client has not verified enters no account, and is mailed a code', async () => {
    expect((await refusal(signOn(member.email, { verifyEmail: false }))).code).toBe('-19995');
    expect((await signOn(newEmail(), { verifyEmail: false })).state).toBe('EMAIL_VERIFICATION_REQUIRED');
  });

  test("an unverified registration's password does not carry over", async () => {
    const { email } = await register(shop);
    await signOn(email);
    expect((await refusal(logIn(shop, { email, password: PASSWORD }))).code).toBe('-19973');
  });

  test("neither it nor authorized_client skips the operator's approval", async () => {
    await admin.api('PATCH /api/admin/settings', { body: { membersNeedApproval: true } });
    const { state, identity } = await signOn(newEmail());
    expect(state).toBe('OWNER_APPROVAL_REQUIRED');
    expect((await refusal(grant(asMember(identity.id), headers))).code).toBe('invalid_grant');
  });
});
