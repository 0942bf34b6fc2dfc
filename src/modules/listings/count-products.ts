import { sql } from 'kysely';
import { shelves } from '#contracts/browse';
import type { Reply } from '#contracts/client';
import type { BrowseCounts } from '#contracts/listings';
import { categories, type Category } from '#contracts/taxonomy';
import type { Database } from '#platform/database/types';

export async function countCategories(db: Database): Promise<BrowseCounts> {
  const rows = await db
    .selectFrom('listingTallies')
    .select(({ fn }) => ['value', fn.sum<number>('count').as('count')])
    .where('facet', '=', 'category')
    .groupBy('value')
    .execute();
  const counts = categories.map((category) => [
    category,
    rows.find(({ value }) => value === category)?.count ?? 0,
  ]);
  return {
    categories: Object.fromEntries(counts) as Record<Category, number>,
    total: rows.reduce((sum, { count }) => sum + count, 0),
  };
}

export async function countShelves(db: Database): Promise<Reply<'GET /api/shelves'>> {
  const counts = shelves.map(
    ({ tags }) =>
      sql`(select count(distinct product_id)::int from listing_tags where tag = any(${tags}::text[]))`,
  );
  const { rows } = await sql<{ counts: number[] }>`select array[${sql.join(counts)}] as counts`.execute(db);
  const items = shelves.map(({ id, title, tags }, at) => ({
    id,
    title,
    tags: [...tags],
    count: rows[0]?.counts[at] ?? 0,
  }));
  return { items, total: items.length };
}
