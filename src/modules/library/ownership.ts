import { sql, type Expression, type SqlBool } from 'kysely';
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
export function heldBy(db: Database, holder: Holder, productIds?: string[]): Promise<EntitlementRow[]> {
  return readLive(
    db,
    'userId' in holder ? sql`user_id = ${holder.userId}` : sql`waiting_email = ${holder.email}`,
    productIds,
  );
}

/** Those that give access. A takedown leaves them on record, so that the books hold and a restore loses none. */
export function ownedBy(db: Database, userId: string, productIds?: string[]): Promise<EntitlementRow[]> {
  const isTakenDown = sql`exists (select from products where id = product_id and takedown_reason is not null)`;
  return readLive(db, sql`user_id = ${userId} and not ${isTakenDown}`, productIds);
}

async function readLive(
  db: Database,
  condition: Expression<SqlBool>,
  productIds?: string[],
): Promise<EntitlementRow[]> {
  if (productIds?.length === 0) return [];
  const live = db
    .selectFrom('entitlements')
    .selectAll()
    .where(condition)
    .where('revokedAt', 'is', null)
    .orderBy('id', 'desc');
  return (productIds ? live.where('productId', 'in', productIds) : live).execute();
}
