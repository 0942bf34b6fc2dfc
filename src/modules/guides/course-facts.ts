// Each of these is about a row of `products`.
import { sql } from 'kysely';

export const isListed = sql<boolean>`(products.visible and exists (select from listings where product_id = products.id))`;

/** A sale or a limited edition at $0 is still bought, so it opens nothing by itself. */
export const isFree = sql<boolean>`coalesce((
  select bool_and(price_cents = 0 and stock_limit is null) from variants
  where product_id = products.id and variants.visible and retired_at is null), false)`;

export const students = sql<number>`(select count(*) from (
  select user_id from entitlements where product_id = products.id and revoked_at is null and user_id is not null
  union
  select user_id from lesson_progress where product_id = products.id and ${isFree}
    and user_id not in (select user_id from studio_members where studio_id = products.studio_id)
) learners)`;
