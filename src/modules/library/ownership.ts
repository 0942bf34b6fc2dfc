import type { Database } from '#platform/database/types';
import type { EntitlementRow } from './tables';

/** A member's live entitlements, newest first: all of them, or those to `productIds`. */
export async function ownedBy(
  db: Database,
  userId: string,
  productIds?: string[],
): Promise<EntitlementRow[]> {
  if (productIds?.length === 0) return [];
  const live = db
    .selectFrom('entitlements')
    .selectAll()
    .where('userId', '=', userId)
    .where('revokedAt', 'is', null)
    .orderBy('id', 'desc');
  return (productIds ? live.where('productId', 'in', productIds) : live).execute();
}
