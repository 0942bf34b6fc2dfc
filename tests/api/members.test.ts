import { beforeAll, describe, expect, test } from 'vitest';
import { addAuthenticator, beginSignIn } from '../support/factors';
import { mailTo, refusal } from '../support/http';
import {
  logIn,
  newEmail,
  register,
  signUp,
  signUpStaff,
  withApiToken,
  type TestMember,
} from '../support/members';
import { useShop } from '../support/shop';
import { discordAnswer, statusOfToken } from '../support/sign-in';

const shop = useShop();
let admin: TestMember;
beforeAll(async () => void (admin = await signUpStaff(shop, 'admin')));

const block = (id: string) =>
  admin.api('POST /api/admin/members/{id}/block', { params: { id }, body: { reason: 'Spam' } });

test('blocking ends sign-ins and API tokens at once, and unblocking revives no sign-in', async () => {
  const member = await signUp(shop);
  const script = await withApiToken(shop, member, ['purchases:read']);
  await block(member.id);
  expect(await statusOfToken(shop, member.token)).toBe(401);
  expect((await refusal(script.api('GET /api/purchases'))).status).toBe(401);
  expect((await refusal(logIn(shop, member))).status).toBe(403);
  await shop.api('POST /v1/send-email', { body: { email: member.email } });
  expect((await mailTo(shop, member.email))[0]?.text).toContain('Spam');

  await admin.api('POST /api/admin/members/{id}/unblock', { params: { id: member.id } });
  expect(await statusOfToken(shop, member.token)).toBe(401);
  expect((await logIn(shop, member)).id).toBe(member.id);
});

test('an admin resets the factors of a member who has lost them, which ends every sign-in', async () => {
  const member = await signUp(shop);
  const { nextCode } = await addAuthenticator(member, () => shop.context.clock.now());
  const halfDone = await beginSignIn(shop, member);
  const reset = (id: string) =>
    admin.api('POST /api/admin/members/{id}/reset-factors', {
      params: { id },
      body: { reason: 'Lost phone' },
    });
  const listed = () => admin.api('GET /api/admin/members', { query: { q: member.email } });
  expect((await listed()).items).toMatchObject([{ hasFactors: true }]);

  await reset(member.id);
  expect((await listed()).items).toMatchObject([{ hasFactors: false }]);
  expect(await statusOfToken(shop, member.token)).toBe(401);
  expect((await refusal(halfDone.verify('TOTP', { code: nextCode() }))).code).toBe('UNKNOWN_STATE');
  expect((await mailTo(shop, member.email))[0]?.text).toContain('Lost phone');
  const back = await logIn(shop, member);
  expect(await back.api('GET /api/me/factors')).toMatchObject({ factors: [], recoveryCodesLeft: 0 });
  expect((await refusal(reset(member.id))).code).toBe('NO_FACTORS');
  expect((await refusal(reset(admin.id))).code).toBe('OWN_ACCOUNT');
});

test('a site role counts at once, and admins cannot change their own account', async () => {
  const member = await signUp(shop, { nickname: 'Mod 100%' });
  const setRole = (id: string) =>
    admin.api('PUT /api/admin/members/{id}/site-role', { params: { id }, body: { siteRole: 'moderator' } });
  await setRole(member.id);
  expect((await member.api('GET /api/auth/user')).siteRole).toBe('moderator');
  expect(await admin.api('GET /api/admin/members', { query: { q: '%' } })).toMatchObject({
    total: 1,
    items: [{ id: member.id }],
  });
  expect([(await refusal(setRole(admin.id))).code, (await refusal(block(admin.id))).code]).toEqual([
    'OWN_ACCOUNT',
    'OWN_ACCOUNT',
  ]);
});

describe('Discord', () => {
  const logInAs = async (username: string, email: string) =>
    shop.api('POST /v1/discord/login', await discordAnswer(shop, { username, email, verified: 'on' }));

  test('registers a member, who is found again after changing their address there', async () => {
    const first = await logInAs('steve', newEmail());
    expect(first).toMatchObject({ state: 'SUCCESS', identity: { identityProfile: { nickname: 'steve' } } });
    expect((await logInAs('steve', newEmail())).identity.id).toBe(first.identity.id);
  });

  test('enters an existing account only while its member has it connected', async () => {
    const member = await signUp(shop);
    const unverified = await discordAnswer(shop, { username: 'alex', email: member.email });
    expect((await refusal(shop.api('POST /v1/discord/login', unverified))).code).toBe(
      'DISCORD_EMAIL_UNVERIFIED',
    );
    expect((await refusal(logInAs('alex', member.email))).code).toBe('-19995');

    const answer = () => discordAnswer(shop, { username: 'alex', email: member.email });
    await member.api('PUT /api/me/discord', await answer());
    expect(await member.api('GET /api/me/discord')).toEqual({ username: 'alex' });
    expect((await logInAs('alex', member.email)).identity.id).toBe(member.id);
    expect((await refusal(admin.api('PUT /api/me/discord', await answer()))).code).toBe('DISCORD_TAKEN');

    await member.api('DELETE /api/me/discord');
    expect((await refusal(logInAs('alex', member.email))).code).toBe('-19995');
  });

  test('an answer counts once, and only in the browser that asked', async () => {
    const answer = await discordAnswer(shop, { username: 'kai', email: newEmail(), verified: 'on' });
    expect((await refusal(shop.api('POST /v1/discord/login', { body: answer.body }))).message).toBe(
      'Invalid _state',
    );
    await shop.api('POST /v1/discord/login', answer);
    expect((await refusal(shop.api('POST /v1/discord/login', answer))).code).toBe('DISCORD_REFUSED');
  });
});

describe('when the operator approves each member', () => {
  beforeAll(() => admin.api('PATCH /api/admin/settings', { body: { membersNeedApproval: true } }));

  async function waitingMember() {
    const result = await shop.api('POST /v1/auth/verify', { body: await register(shop) });
    if (result.state !== 'OWNER_APPROVAL_REQUIRED') throw new Error(`Verifying gave ${result.state}.`);
    const check = () => shop.api('POST /v1/auth/status', { body: { stateToken: result.stateToken } });
    return { ...result.identity, check };
  }

  test('a verified member waits, and gets in once after the approval', async () => {
    const { id, email, check } = await waitingMember();
    expect(await check()).toMatchObject({ state: 'STATUS_CHECK', identity: { status: 'PENDING' } });
    expect((await admin.api('GET /api/admin/members')).items[0]).toMatchObject({ id, standing: 'waiting' });
    await admin.api('POST /api/admin/members/{id}/approve', { params: { id } });
    expect((await mailTo(shop, email.address))[0]?.subject).toContain('approved');
    expect((await check()).state).toBe('SUCCESS');
    expect((await refusal(check())).code).toBe('UNKNOWN_STATE');
  });

  test('one who is blocked instead waits no more', async () => {
    const { id, check } = await waitingMember();
    await block(id);
    expect((await refusal(check())).code).toBe('UNKNOWN_STATE');
  });

  test('neither Discord nor the state token of another step skips it', async () => {
    const answer = await discordAnswer(shop, { username: 'noor', email: newEmail(), verified: 'on' });
    expect((await shop.api('POST /v1/discord/login', answer)).state).toBe('OWNER_APPROVAL_REQUIRED');
    const { stateToken } = await register(shop);
    expect((await refusal(shop.api('POST /v1/auth/status', { body: { stateToken } }))).code).toBe(
      'UNKNOWN_STATE',
    );
  });
});
