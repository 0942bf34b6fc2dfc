import type { Database } from '#platform/database/types';
import type { EntitlementRow } from './tables';

/** A member, or an address whose licences wait until a member has verified it. */
export type Holder = { userId: string } | { email: string };

/** To grant to the holder, find it in the same step: an account that is being verified is waited for. */
export async function findHolder(db: Database, address: string): Promise<Holder> {
  const email = address.trim().toLowerCase();
  const account = db.selectFrom('users').select(['id', 'emailVerifiedAt']).where('email', '=', email);
  const seen = await account.executeTakeFirst();
  const user = seen && !seen.emailVerifiedAt ? await account.forShare().executeTakeFirst() : seen;
  return user?.emailVerifiedAt ? { userId: user.id } : { email };
}

/** A holder's live entitlements, newest first: all of them, or those to `productIds`. */
export async function heldBy(db: Database, holder: Holder, productIds?: string[]): Promise<EntitlementRow[]> {
  if (productIds?.length === 0) return [];
  const live = db
    .selectFrom('entitlements')
    .selectAll()
    .where((row) =>
      'userId' in holder ? row('userId', '=', holder.userId) : row('waitingEmail', '=', holder.email),
    )
    .where('revokedAt', 'is', null)
    .orderBy('id', 'desc');
  return (productIds ? live.where('productId', 'in', productIds) : live).execute();
}

export function ownedBy(db: Database, userId: string, productIds?: string[]): Promise<EntitlementRow[]> {
  return heldBy(db, { userId }, productIds);
}
