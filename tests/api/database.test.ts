import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { queueMail } from '#modules/notifications';
import { inTransaction } from '#platform/context';
import { sendWithNext } from '#platform/database/pipeline';
import { sharedStatement } from '#platform/database/shared-statement';
import { toJson, violatesUnique } from '#platform/database/types';
import { mailTo } from '../support/http';
import { useShop } from '../support/shop';

const shop = useShop({ newConnections: true });

test('values read the same from either database', async () => {
  const moment = new Date('2026-03-04T05:06:07.089Z');
  const { rows } = await sql`
    select count(*) as total_count, sum(1.5) as sum, ${moment}::timestamptz as moment, '2026-01-31'::date as day,
      ${['a', 'b,"c"']}::text[] as list, ${toJson([{ snake_case: 1 }])} as json, ${Buffer.from([0, 255])}::bytea as bytes,
      repeat('é', 1000000) as long`.execute(shop.context.db);
  expect(rows).toEqual([
    {
      totalCount: 1,
      sum: 1.5,
      moment,
      day: '2026-01-31',
      list: ['a', 'b,"c"'],
      json: [{ snake_case: 1 }],
      bytes: Buffer.from([0, 255]),
      long: 'é'.repeat(1_000_000),
    },
  ]);
});

test('failing queries among others each get their own answer', async () => {
  const divide = (divisor: number) =>
    sql<{ n: number }>`select 6000 / ${divisor}::int as n`.execute(shop.context.db);
  const divisors = Array.from({ length: 5000 }, (_, index) => index % 4);
  const outcomes = await Promise.all(
    divisors.map((divisor) =>
      divide(divisor).then(
        ({ rows }) => rows[0]?.n,
        (error) => error.code,
      ),
    ),
  );
  expect(outcomes).toEqual(divisors.map((divisor) => (divisor === 0 ? '22012' : 6000 / divisor)));
});

test('a broken unique key is known by its name', async () => {
  const insert = shop.context.db
    .insertInto('shop')
    .values({ isDemo: false, createdAt: new Date() })
    .execute();
  expect(violatesUnique(await insert.catch((error) => error), 'shop_pkey')).toBe(true);
});

test('a job exists exactly when its transaction commits', async () => {
  const to = 'jobs@example.com';
  const attempts = Array.from({ length: 40 }, (_, index) =>
    inTransaction(shop.context, async (work) => {
      await queueMail(work, { to, subject: `${index}`, paragraphs: [] });
      if (index % 2) await sql`select 1 / ${0}::int`.execute(work.tx);
    }),
  );
  await Promise.allSettled(attempts);
  const sent = (await mailTo(shop, to)).map(({ subject }) => Number(subject)).sort((a, b) => a - b);
  expect(sent).toEqual(Array.from({ length: 20 }, (_, index) => index * 2));
});

test.each([
  ['the database', sql`select 1 / ${0}::int`, 'division by zero'],
  ['the driver', sql`select ${{ cents: 1n }}::json`, 'BigInt'],
])('nothing is committed if %s refuses a statement that goes with the commit', async (_, refused, error) => {
  const to = 'refused@example.com';
  const attempt = inTransaction(shop.context, async (work) => {
    await queueMail(work, { to, subject: 'Never sent', paragraphs: [] });
    await work.writes.send(work.tx);
    await sendWithNext(work.tx, refused);
  });
  await expect(attempt).rejects.toThrow(error);
  expect(await mailTo(shop, to)).toEqual([]);
});

test('a shared statement keeps one plan while its table grows', async () => {
  const count = sharedStatement(
    'lowest int',
    () => sql`select count(*) from growing where n >= asked.lowest`,
  );
  const plans = await inTransaction(shop.context, async ({ tx }) => {
    await sql`create temporary table growing on commit drop as select generate_series(1, 1000) n`.execute(tx);
    for (let round = 0; round < 10; round += 1) await count(tx, { lowest: 0 });
    await sql`insert into growing select * from growing; analyze growing`.execute(tx);
    for (let round = 0; round < 10; round += 1) await count(tx, { lowest: 0 });
    return sql`select custom_plans from pg_prepared_statements where statement like '%asked.' || 'lowest%'`.execute(
      tx,
    );
  });
  // PostgreSQL plans each of the first five runs.
  expect(plans.rows).toEqual([{ customPlans: 5 }]);
});

test('the pool is refused inside a transaction instead of hanging', async () => {
  const mistake = inTransaction(shop.context, () => sql`select 1`.execute(shop.context.db));
  await expect(mistake).rejects.toThrow('use work.tx');
});
