import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '#platform/clock';
import { refusal } from '../support/http';
import { newEmail, PASSWORD, signUp } from '../support/members';
import { useShop, type TestShop } from '../support/shop';
import { solvedCaptcha } from '../support/sign-in';

const settings = { LIMIT_NETWORK_CALLS_BEFORE_CAPTCHA: '1', LIMIT_NETWORK_CALLS_PER_HOUR: '5' };
const ruleOf = async (call: Promise<unknown>) => (await refusal(call)).details.applicationError;

/** As the proxy in front of a shop passes a call on. */
function registerFrom(shop: TestShop, address: string, captchaTokens?: string[]) {
  const body = { email: newEmail(), password: PASSWORD, captchaTokens };
  return shop.api('POST /v2/register', { body, headers: { 'x-forwarded-for': address } });
}

async function afterFiveFailures(shop: TestShop) {
  const { email } = await signUp(shop);
  const logIn = (password: string, ...captchaTokens: string[]) =>
    shop.api('POST /v2/login', { body: { email, password, captchaTokens } });
  for (let count = 0; count < 5; count++) expect((await ruleOf(logIn('a wrong guess')))?.code).toBe(-19976);
  return logIn;
}

describe('with limits', () => {
  const shop = useShop({ settings });

  test('after five failures, a password is judged only with a new visible captcha', async () => {
    const logIn = await afterFiveFailures(shop);
    for (const password of [PASSWORD, 'a wrong guess']) {
      expect(await ruleOf(logIn(password))).toMatchObject({
        code: -19971,
        data: { state: 'USER_CAPTCHA_REQUIRED' },
      });
    }
    const token = await solvedCaptcha(shop, 'visible');
    const silent = await solvedCaptcha(shop, 'silent');
    const relabelled = btoa(atob(silent).replace('silent', 'visible'));
    const unsolved = btoa(atob(token).replace(/"counter":\d+/, '"counter":1'));
    for (const bad of ['not a token', silent, relabelled, unsolved])
      expect((await ruleOf(logIn(PASSWORD, bad)))?.code).toBe(-19970);
    // The password is accepted, but so many failures have made the sign-in a risky one.
    expect((await logIn(PASSWORD, token)).state).toBe('MFA_REQUIRED');
    expect((await ruleOf(logIn(PASSWORD, token)))?.code).toBe(-19970);
    shop.skipTime(15 * MINUTE);
    expect((await logIn(PASSWORD)).state).toBe('MFA_REQUIRED');
  });

  test("attempts without a captcha lock their own network out, and not the member's", async () => {
    const { email, api } = await signUp(shop);
    const logInFrom = (address: string, password: string, ...captchaTokens: string[]) =>
      shop.api('POST /v2/login', {
        body: { email, password, captchaTokens },
        headers: { 'x-forwarded-for': address },
      });
    for (let count = 0; count < 20; count++) await refusal(logInFrom('203.0.113.1', 'a wrong guess'));
    expect((await refusal(logInFrom('203.0.113.1', PASSWORD))).status).toBe(429);

    expect((await ruleOf(logInFrom('203.0.113.2', PASSWORD)))?.code).toBe(-19971);
    const token = await solvedCaptcha(shop, 'visible');
    expect((await logInFrom('203.0.113.2', PASSWORD, token)).state).toBe('MFA_REQUIRED');
    expect(await api('POST /api/auth/reauthenticate', { body: { password: PASSWORD } })).toEqual({});
  });

  test('a busy network is asked for the silent captcha, and then refused for the hour', async () => {
    const stale = await solvedCaptcha(shop, 'silent');
    shop.skipTime(10 * MINUTE);
    const register = (...tokens: string[]) => registerFrom(shop, '203.0.113.7', tokens);
    await register();
    expect(await ruleOf(register())).toMatchObject({
      code: -19971,
      data: { state: 'SILENT_CAPTCHA_REQUIRED' },
    });
    expect((await ruleOf(register(stale)))?.code).toBe(-19970);
    await register(await solvedCaptcha(shop, 'silent'));
    const recovery = shop.api('POST /v1/send-email', {
      body: { email: newEmail() },
      headers: { 'x-forwarded-for': '203.0.113.7' },
    });
    expect((await ruleOf(recovery))?.code).toBe(-19971);
    expect((await refusal(register())).status).toBe(429);
    await registerFrom(shop, '203.0.113.8');
    shop.skipTime(HOUR);
    expect((await register()).state).toBe('EMAIL_VERIFICATION_REQUIRED');
  });
});

describe('with RATE_LIMITS=off', () => {
  const shop = useShop({ settings: { ...settings, RATE_LIMITS: 'off' } });

  test('no captcha is asked for', async () => {
    expect((await (await afterFiveFailures(shop))(PASSWORD)).state).toBe('SUCCESS');
    await registerFrom(shop, '203.0.113.7');
    expect((await registerFrom(shop, '203.0.113.7')).state).toBe('EMAIL_VERIFICATION_REQUIRED');
  });
});
