import type { Step } from '#platform/context';
import { newId } from '#platform/ids';
import type { EntitlementRow } from './tables';

type Grant = Pick<EntitlementRow, 'userId' | 'productId' | 'variantId' | 'orderId' | 'orderLineId'>;

/** An order line grants once, however often this is called. */
export async function grantEntitlements({ tx, clock }: Step, grants: Grant[]): Promise<void> {
  if (grants.length === 0) return;
  const grantedAt = clock.now();
  await tx
    .insertInto('entitlements')
    .values(grants.map((grant) => ({ ...grant, id: newId('ent'), grantedAt })))
    .onConflict((conflict) => conflict.column('orderLineId').doNothing())
    .execute();
}
