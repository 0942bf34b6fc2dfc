import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { ApiError } from '#contracts/api-error';
import { packagePath } from '#platform/package-root';
import { apiFor, refusal, send } from '../support/http';
import { logInToDemo, signUp } from '../support/members';
import { answerPayment, buy, settle, startCheckout } from '../support/orders';
import { runBlockyard } from '../support/processes';
import { draftProduct, publishProduct } from '../support/products';
import { download, startUpload, tusHeaders } from '../support/releases';
import { openStudio, type TestStudio } from '../support/studios';
import { startCluster } from './start-cluster';

let cluster: Awaited<ReturnType<typeof startCluster>>;
let studio: TestStudio;

beforeAll(async () => {
  cluster = await startCluster();
  studio = await openStudio(cluster);
}, 600_000);
afterAll(() => cluster?.close());
afterEach(async () => expect(await cluster.audit()).toMatchObject({ code: 0 }));

async function signUpMany(count: number) {
  const members = [];
  while (members.length < count) {
    members.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(10, count - members.length) }, () => signUp(cluster)),
      )),
    );
  }
  return members;
}

/** Tries again after an outage, as a person would. A refusal by the shop's rules is final. */
async function persist<Result>(call: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await call();
    } catch (error) {
      if (tries === 30 || (error instanceof ApiError && error.status >= 400 && error.status < 500))
        throw error;
      await sleep(300);
    }
  }
}

test('servers that start together migrate once and fill the demo once', async () => {
  const applied = await cluster.query<{ name: string }>('select name from kysely_migration order by 1');
  expect(applied.map(({ name }) => `${name}.sql`)).toEqual(readdirSync(packagePath('migrations')).toSorted());
  expect(cluster.servers.filter(({ printed }) => printed.stdout.includes('Filling'))).toHaveLength(1);
  expect(cluster.worker.printed.stdout).toContain('running jobs');
  expect([...cluster.servers, cluster.worker].map(({ printed }) => printed.stderr)).toEqual(['', '', '']);
});

test('a wrong S3 setting stops the start with its name', async () => {
  for (const [name, value] of [
    ['S3_BUCKET', 'absent'],
    ['S3_SECRET_ACCESS_KEY', 'wrong'],
  ]) {
    const { code, stderr } = await runBlockyard(['audit'], { ...cluster.settingsOf('audit'), [name]: value });
    expect([code, stderr]).toEqual([1, expect.stringContaining(name)]);
  }
});

test('an upload begun on one server ends on the other, and is downloaded from S3 by a short-lived link', async () => {
  const [first, second] = cluster.servers;
  const { token } = studio.owner;
  const { id } = await draftProduct(first, studio);
  const file = randomBytes(13_000_000);
  const uploadId = await startUpload(first, studio.owner, id, file.length);
  for (const [server, start, end] of [
    [first, 0, 6_000_000],
    [second, 6_000_000, file.length],
  ] as const) {
    const headers = { ...tusHeaders, 'upload-offset': `${start}` };
    const init = { method: 'PATCH', token, headers, body: file.subarray(start, end) };
    expect((await send(server, `/api/products/${id}/uploads/${uploadId}`, init)).status).toBe(204);
  }
  const body = { version: '1.0.0', files: [{ uploadId }] };
  await apiFor(first, token)('POST /api/products/{id}/releases/from-uploads', { params: { id }, body });
  await studio.owner.api('PATCH /v1/products/{id}', { params: { id }, body: { product: { visible: true } } });

  const buyer = await signUp(cluster);
  expect((await download(cluster, buyer, id)).status).toBe(403);
  await buy(cluster, buyer, [id]);
  const link = new URL((await download(cluster, buyer, id)).headers.get('location') ?? '');
  expect([link.origin, link.searchParams.get('X-Amz-Expires')]).toEqual([cluster.storageUrl, '300']);
  const whole = await fetch(link);
  expect(whole.headers.get('content-disposition')).toBe('attachment; filename="pack.zip"');
  expect(file.equals(Buffer.from(await whole.arrayBuffer()))).toBe(true);

  const rest = await download(
    cluster,
    buyer,
    id,
    {},
    { redirect: 'follow', headers: { range: 'bytes=12999000-' } },
  );
  expect([rest.status, Buffer.from(await rest.arrayBuffer())]).toEqual([206, file.subarray(12_999_000)]);
  expect((await fetch(link.origin + link.pathname)).status).toBe(403);
});

test("settings and cached pages follow the other server's changes at once", async () => {
  const [first, second] = cluster.servers;
  const { id, slug } = await publishProduct(first, studio, { name: 'Amber Lighthouse' });
  const page = async () => (await send(second, `/products/${slug}`)).text();
  expect(await page()).toContain('Made for a test.');
  const product = { description: 'Now with a foghorn.' };
  await apiFor(first, studio.owner.token)('PATCH /v1/products/{id}', { params: { id }, body: { product } });
  expect(await page()).toContain('Now with a foghorn.');

  await (
    await logInToDemo(first, 'admin')
  ).api('PATCH /api/admin/settings', { body: { refundWindowDays: 21 } });
  expect(await apiFor(second)('GET /api/site')).toMatchObject({ settings: { refundWindowDays: 21 } });
});

test('200 buyers racing for 50 copies get exactly 50', async () => {
  const product = await publishProduct(cluster, studio);
  await studio.owner.api('PATCH /v1/products/{id}/variants', {
    params: { id: product.id },
    body: { variants: [{ variantIds: [product.variantId], stock: { limit: 50 } }] },
  });
  const buyers = await signUpMany(200);
  const outcomes = await Promise.all(
    buyers.map(async (buyer) => {
      const checkout = await persist(() => startCheckout(cluster, buyer, [product.id])).catch(
        (error: ApiError) => error,
      );
      if (checkout instanceof Error) return checkout.code;
      await answerPayment(checkout);
      return (await persist(() => settle(cluster, checkout))).status;
    }),
  );
  expect(outcomes.toSorted()).toEqual([...Array(150).fill('SOLD_OUT'), ...Array(50).fill('paid')]);
  expect(await cluster.query('select from entitlements where product_id = $1', [product.id])).toHaveLength(
    50,
  );
});

test('buyers keep purchasing while one server is killed and the other restarted', async () => {
  const products = [];
  while (products.length < 40) products.push(await publishProduct(cluster, studio));
  const buyers = await signUpMany(8);
  const paid: string[] = [];
  let isOver = false;
  const shopping = buyers.map(async (buyer, at) => {
    for (const { id } of products) {
      if (isOver) return;
      const checkout = await persist(() => startCheckout(cluster, buyer, [id], at % 2 ? 'paypal' : 'stripe'));
      await persist(() => answerPayment(checkout));
      paid.push(checkout.orderId);
      // The others close the tab.
      if (at < 4) await persist(() => settle(cluster, checkout));
      await sleep(800);
    }
  });
  for (const [at, signal] of [
    [0, 'SIGKILL'],
    [1, 'SIGTERM'],
  ] as const) {
    const before = paid.length;
    await expect.poll(() => paid.length, { timeout: 60_000 }).toBeGreaterThan(before + 8);
    const beforeOutage = paid.length;
    await cluster.restart(at, signal);
    expect(paid.length).toBeGreaterThan(beforeOutage);
  }
  isOver = true;
  await Promise.all(shopping);

  const fulfilments = () =>
    cluster.query(
      `select distinct status,
         (select count(*)::int from entitlements where order_id = orders.id) as entitlements,
         (select count(*)::int from ledger_postings where reference = orders.id and kind = 'sale') as postings
       from orders where id = any($1)`,
      [paid],
    );
  // What the killed server was told last is found by the poller, within its minute.
  await expect
    .poll(fulfilments, { timeout: 150_000, interval: 1000 })
    .toEqual([{ status: 'paid', entitlements: 1, postings: 1 }]);
});

test('under ten times the load it can serve, a server answers 503 with Retry-After, and recovers', async () => {
  const [server] = cluster.servers;
  let serial = 0;
  async function search() {
    const response = await send(server, `/search?q=sword&uncached=${(serial += 1)}`);
    await response.arrayBuffer();
    return `${response.status} ${response.headers.get('retry-after')}`;
  }
  const until = Date.now() + 3000;
  await Promise.all(
    Array.from({ length: 16 }, async () => {
      while (Date.now() < until) await search();
    }),
  );
  const servedPerSecond = serial / 3;

  const answers = [];
  for (let tenth = 0; tenth < 40; tenth += 1) {
    answers.push(...Array.from({ length: Math.ceil(servedPerSecond) }, search));
    await sleep(100);
  }
  expect([...new Set(await Promise.all(answers))].toSorted()).toEqual(['200 null', '503 5']);
  expect(await search()).toBe('200 null');
});

test('sign-ins and rate limits hold across the servers', async () => {
  const member = await signUp(cluster);
  const { id } = await publishProduct(cluster, studio);
  const limited = { RATE_LIMITS: 'on', LIMIT_POSTS_PER_HOUR: '2' };
  await Promise.all([cluster.restart(0, 'SIGTERM', limited), cluster.restart(1, 'SIGTERM', limited)]);
  const comment = (at: number) =>
    apiFor(cluster.servers[at], member.token)('POST /api/products/{id}/comments', {
      params: { id },
      body: { comment: 'Hello' },
    });
  await comment(0);
  await comment(1);
  expect((await refusal(comment(0))).status).toBe(429);

  await cluster.query('delete from sessions where user_id = $1', [member.id]);
  for (const at of [0, 1]) expect((await refusal(comment(at))).status).toBe(401);
});
