import { sql } from 'kysely';

/** True of a row of `reviews` while its author owns the product: only then does it count. */
export const reviewCounts = sql<boolean>`exists (
  select from entitlements
  where entitlements.user_id = reviews.user_id and entitlements.product_id = reviews.product_id and revoked_at is null)`;
