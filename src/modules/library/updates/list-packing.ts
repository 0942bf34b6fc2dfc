import type { Page } from '#contracts/paging';
import type { PackingList } from '#contracts/updates';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { forbidden, notFound } from '#platform/errors';
import { ownedBy } from '../ownership';
import { filesOf } from './release-files';

/** Enough to plan a sync, or to find that none is needed, without downloading anything. */
export async function listPacking(
  { db }: Context,
  actor: Actor,
  { productId, releaseId }: { productId: string; releaseId: string },
): Promise<Page<PackingList>> {
  const variantIds = (await ownedBy(db, actor.userId, [productId])).map(({ variantId }) => variantId);
  if (variantIds.length === 0) throw forbidden('Only owners of this product can see its downloads.');
  const release = await db
    .selectFrom('releases')
    .select('id')
    .where('id', '=', releaseId)
    .where('productId', '=', productId)
    .where('withdrawnAt', 'is', null)
    .executeTakeFirst();
  if (!release) throw notFound('Release');

  const files = await filesOf(db, releaseId, variantIds);
  if (files.length === 0) return { items: [], total: 0 };
  const inspections = await db
    .selectFrom('inspections')
    .select(['storageKey', 'files', 'findings'])
    .where(
      'storageKey',
      'in',
      files.map(({ storageKey }) => storageKey),
    )
    .execute();
  const items = files.map(({ id, name, sizeBytes, sha256, storageKey }) => {
    const read = inspections.find((inspection) => inspection.storageKey === storageKey);
    const { plugins = [], placements = [] } = read?.findings ?? {};
    return { id, name, sizeBytes, sha256, entries: read?.files ?? [], plugins, placements };
  });
  return { items, total: items.length };
}
