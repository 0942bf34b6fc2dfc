import type { ShopSettings } from '#contracts/settings';
import type { Database } from '#platform/database/types';

const defaults: ShopSettings = {
  commissionBasisPoints: 1000,
  minimumPriceCents: 100,
  refundWindowDays: 14,
  collectsTax: false,
  earningsHoldDays: 7,
  minimumPayoutCents: 1000,
  premiumPriceCents: 1900,
  membersNeedApproval: false,
  legalName: '',
  legalAddress: '',
  taxNumber: '',
};

export async function readSettings(db: Database): Promise<ShopSettings> {
  const changed = await db.selectFrom('settings').select(['name', 'value']).execute();
  return { ...defaults, ...Object.fromEntries(changed.map(({ name, value }) => [name, value])) };
}
