import { sql, type RawBuilder } from 'kysely';

export function activityOf(
  productId: RawBuilder<unknown>,
): Record<'sales' | 'downloads', RawBuilder<number>> {
  return { sales: sql`(select 0 where ${productId} is not null)`, downloads: sql`0` };
}

export function activeSince(moment: Date): RawBuilder<unknown> {
  return sql`select product_id from listings where published_at >= ${moment}`;
}
