import { sql } from 'kysely';
import type { ShopSettings } from '#contracts/settings';
import type { Context } from '#platform/context';
import { toJson } from '#platform/database/types';
import { readSettings } from './read-settings';

export async function changeSettings({ db }: Context, changes: Partial<ShopSettings>): Promise<ShopSettings> {
  const rows = Object.entries(changes).map(([name, value]) => ({ name, value: toJson<unknown>(value) }));
  if (rows.length > 0) {
    await db
      .insertInto('settings')
      .values(rows)
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: sql`excluded.value` }))
      .execute();
  }
  return readSettings(db);
}
