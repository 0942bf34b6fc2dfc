import { describe, expect, test } from 'vitest';
import { SESSION_COOKIE } from '#platform/actor';
import { refusal, send } from '../support/http';
import { signUp, signUpStaff } from '../support/members';
import { useShop } from '../support/shop';
import { openStudio } from '../support/studios';

const shop = useShop();

const post = (path: string, body: string, headers = {}) =>
  send(shop, path, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } });

describe('errors', () => {
  test.each([
    ['an unknown route', () => send(shop, '/api/nothing'), 404, 'NOT_FOUND'],
    ['no sign-in', () => send(shop, '/api/purchases'), 401, 'UNAUTHORIZED'],
    ['a dead token', () => send(shop, '/api/purchases', { token: 'expired' }), 401, 'UNAUTHORIZED'],
    ['broken JSON', () => post('/v2/login', '{"email":'), 400, 'INVALID_ARGUMENT'],
    ['a broken address', () => send(shop, '/api/products/%E0%A4%A'), 400, 'INVALID_ARGUMENT'],
    [
      'another media type',
      () => post('/v2/login', 'x', { 'content-type': 'text/plain' }),
      415,
      'UNSUPPORTED_MEDIA_TYPE',
    ],
    [
      'a body past 1 MiB',
      () => post('/v2/login', JSON.stringify('x'.repeat(1 << 20))),
      413,
      'PAYLOAD_TOO_LARGE',
    ],
    [
      'nesting past 512',
      () => post('/v2/login', `${'['.repeat(9999)}${']'.repeat(9999)}`),
      400,
      'INVALID_ARGUMENT',
    ],
  ])('%s gets the one error shape', async (_name, request, status, code) => {
    const response = await request();
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({
      status,
      code,
      message: expect.any(String),
      details: expect.any(Object),
      requestId: expect.any(String),
    });
  });

  test.each(['a\0b', 'half \ud83d'])(
    'text that cannot be stored (%j) is refused with its field',
    async (nickname) => {
      const body = { email: 'a@example.com', password: 'long enough password', profile: { nickname } };
      const error = await refusal(shop.api('POST /v2/register', { body }));
      expect(Object.keys(error.fieldErrors)).toEqual(['profile.nickname']);
    },
  );

  test('a page past the limit names it', async () => {
    const error = await refusal(shop.api('GET /api/products', { query: { limit: 101 } }));
    expect(error.fieldErrors.limit).toContain('100');
  });
});

test("a cookie counts only on a call from the shop's own pages", async () => {
  const admin = await signUpStaff(shop, 'admin');
  const statusFrom = async (headers: Record<string, string>) => {
    const cookie = `${SESSION_COOKIE}=${admin.token}`;
    return (await send(shop, '/api/admin/settings', { method: 'PATCH', headers: { cookie, ...headers } }))
      .status;
  };
  expect(await statusFrom({ origin: shop.url })).toBe(200);
  expect(await statusFrom({ 'sec-fetch-site': 'same-origin' })).toBe(200);
  expect(await statusFrom({ origin: 'https://elsewhere.example' })).toBe(403);
  expect(await statusFrom({ 'sec-fetch-site': 'same-site' })).toBe(403);
});

describe('Idempotency-Key', () => {
  async function creator() {
    const { id: studioId, owner } = await openStudio(shop);
    return (key: string, name: string) =>
      owner.api('POST /v1/products', {
        headers: { 'idempotency-key': key },
        body: { product: { studioId, name, category: 'textures', priceData: { price: 5 } } },
      });
  }

  test("a repeat gets the first reply, and each member's keys are their own", async () => {
    const [create, createAsOther] = [await creator(), await creator()];
    const first = await create('one', 'Oak Pack');
    expect(await create('one', 'Oak Pack')).toEqual(first);
    expect((await createAsOther('one', 'Oak Pack')).product.id).not.toBe(first.product.id);
    expect((await refusal(create('one', 'Birch Pack'))).code).toBe('IDEMPOTENCY_KEY_REUSED');
  });

  test('simultaneous repeats create one thing', async () => {
    const create = await creator();
    const outcomes = await Promise.allSettled(Array.from({ length: 8 }, () => create('race', 'Elm Pack')));
    const ids = outcomes.flatMap((outcome) =>
      outcome.status === 'fulfilled' ? outcome.value.product.id : [],
    );
    expect(new Set(ids).size).toBe(1);
  });

  test('a refused request leaves its key free', async () => {
    const create = await creator();
    expect((await refusal(create('retry', ''))).status).toBe(400);
    expect((await create('retry', 'Ash Pack')).product.name).toBe('Ash Pack');
  });

  test('a secret is never replayed', async () => {
    const { api } = await signUp(shop);
    const create = () =>
      api('POST /api/tokens', {
        headers: { 'idempotency-key': 'k' },
        body: { name: 'CI', scopes: ['sales:read'] },
      });
    await create();
    expect((await refusal(create())).code).toBe('ALREADY_DONE');
  });
});

test('the OpenAPI document describes calls with their fields', async () => {
  const { openapi, paths } = await (await send(shop, '/api/openapi.json')).json();
  expect(openapi).toBe('3.1.0');
  expect(paths['/v2/login'].post.requestBody.content['application/json'].schema.properties).toHaveProperty(
    'password',
  );
  expect(paths['/api/site'].get.responses[200].content['application/json'].schema.required).toEqual(['data']);
});

test('a changed setting shows at once, and a wrong one is refused', async () => {
  const { api } = await signUpStaff(shop, 'admin');
  await api('PATCH /api/admin/settings', { body: { commissionBasisPoints: 1250 } });
  const error = await refusal(api('PATCH /api/admin/settings', { body: { commissionBasisPoints: 10_001 } }));
  expect(error.fieldErrors).toHaveProperty('commissionBasisPoints');
  expect((await shop.api('GET /api/site')).settings).toMatchObject({
    commissionBasisPoints: 1250,
    refundWindowDays: 14,
    collectsTax: false,
    earningsHoldDays: 7,
    minimumPayoutCents: 1000,
    premiumPriceCents: 1900,
  });
});
