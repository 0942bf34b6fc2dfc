import { expect, test } from 'vitest';
import { apiFor, refusal, send } from '../support/http';
import { signUp } from '../support/members';
import { newAuthRequest } from '../support/oauth';
import { publishProduct } from '../support/products';
import { useShop } from '../support/shop';
import { cookiesFrom, statusOfToken } from '../support/sign-in';
import { openStudio } from '../support/studios';

const shop = useShop();
const signOutTo = (postFlowUrl: string) =>
  shop.api('POST /v1/redirect-session', {
    body: { logout: { clientId: 'blockyard-web' }, callbacks: { postFlowUrl } },
  });

test('a sign-out address ends the sign-in and returns, but asks first when another site linked to it', async () => {
  const { token } = await signUp(shop);
  const { redirectUrl, redirectSession } = await signOutTo(`${shop.url}/categories`);
  expect(redirectSession.callbackType).toBe('LOGOUT');
  const follow = async (site: string) =>
    (
      await send(shop, redirectUrl, {
        headers: { cookie: `blockyard_session=${token}`, 'sec-fetch-site': site },
      })
    ).headers.get('location');
  expect(await follow('cross-site')).toMatch(/^\/sign-out\?/);
  expect(await statusOfToken(shop, token)).toBe(200);
  expect(await follow('same-origin')).toBe(`${shop.url}/categories`);
  expect(await statusOfToken(shop, token)).toBe(401);
});

test.each(['https://other.example/', '//other.example', 'javascript:1'])(
  'no return leads to %s',
  async (address) => {
    expect(Object.keys((await refusal(signOutTo(address))).fieldErrors)).toEqual(['callbacks.postFlowUrl']);
    for (const path of ['/v1/logout?postLogoutRedirectUri=', '/v1/return?url=']) {
      expect((await send(shop, path + encodeURIComponent(address))).status).toBe(400);
    }
  },
);

test('the callback finishes only the authorization that this browser began', async () => {
  const member = await signUp(shop);
  const { authRequest, codeVerifier } = newAuthRequest(shop);
  const { redirectUrl } = await shop.api('POST /v1/redirect-session', { body: { auth: { authRequest } } });
  const headers = cookiesFrom(await send(shop, redirectUrl));
  const query = { state: authRequest.state, sessionToken: member.token };
  const complaints = [
    { query },
    { query: { ...query, state: 'another' }, headers },
    { query: { state: query.state }, headers },
  ].map(async (call) => (await refusal(shop.api('GET /v1/callback', call))).message);
  expect(await Promise.all(complaints)).toEqual([
    'Invalid _state',
    'Invalid _state',
    'Missing code or _state',
  ]);

  const back = await send(shop, `/v1/callback?${new URLSearchParams(query)}`, { headers });
  const code = new URLSearchParams(new URL(back.headers.get('location') ?? '').hash.slice(1)).get('code');
  const tokens = await shop.api('POST /oauth2/token', {
    body: { grantType: 'authorization_code', code, codeVerifier },
  });
  expect((await apiFor(shop, tokens.access_token)('GET /api/auth/user')).id).toBe(member.id);
});

test("a checkout is the caller's own, at the shop's price", async () => {
  const studio = await openStudio(shop);
  await publishProduct(shop, studio, { name: 'Copper Golem', priceCents: 1250 });
  const buyer = await signUp(shop);
  const line = {
    quantity: 1 as const,
    productName: 'Copper Golem',
    price: { amount: '0.01', currency: 'USD' },
  };
  const body = {
    scope: 'E_COMMERCE_CHECKOUT' as const,
    lineItems: [line],
    buyerIdentity: { memberId: buyer.id },
    postFlowUrl: `${shop.url}/thank-you`,
  };
  const start = (changes: object, api = buyer.api) =>
    api('POST /v1/redirect-session', { body: { ...body, ...changes } });
  expect((await refusal(start({}, shop.api))).status).toBe(401);
  expect((await refusal(start({ buyerIdentity: { memberId: studio.owner.id } }))).status).toBe(403);
  for (const [field, changes] of [
    ['buyerIdentity.memberId', { buyerIdentity: undefined }],
    ['postFlowUrl', { postFlowUrl: 'https://other.example/thank-you' }],
    ['lineItems.0.productName', { lineItems: [{ productName: 'Iron Golem' }] }],
    ['lineItems.0.quantity', { lineItems: [{ ...line, quantity: 2 }] }],
    ['body', { logout: {} }],
  ] as const) {
    expect(Object.keys((await refusal(start(changes))).fieldErrors)).toEqual([field]);
  }

  const { redirectUrl } = await start({});
  expect(await (await send(shop, redirectUrl)).text()).toContain('Pay $12.50');
});
