import type { CatalogProduct } from '#contracts/catalog-replies';
import { requireRight } from '#modules/studios';
import { studiosOpenTo } from '#modules/studios';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { notFound } from '#platform/errors';
import { teamCredentialRequired } from '../access';
import type { Audience } from '../editions/present-variant';
import { loadParts, type LoadedProduct } from './load-products';
import { presentProduct } from './present-product';

export interface ReadableProduct extends LoadedProduct {
  studioSlug: string;
  studioName: string;
  studioPictureId: string | null;
}

/** A product by its id or any slug it has had. One that is not on sale exists only for its studio's team. */
export async function findReadableProduct(
  { db, clock }: Context,
  actor: Actor | null,
  idOrSlug: string,
): Promise<ReadableProduct> {
  // Only ids have an underscore.
  const id = idOrSlug.includes('_')
    ? idOrSlug
    : db.selectFrom('productSlugs').select('productId').where('slug', '=', idOrSlug.toLowerCase());
  const row = await db
    .selectFrom('products')
    .innerJoin('studios', 'studios.id', 'products.studioId')
    .selectAll('products')
    .select(['studios.slug as studioSlug', 'studios.name as studioName'])
    .select(['studios.pictureId as studioPictureId', 'studios.status as studioStatus'])
    .where('products.id', '=', id)
    .where('products.deletedAt', 'is', null)
    .executeTakeFirst();
  if (!row) throw notFound('Product');
  const isPublic = row.visible && row.studioStatus === 'active';
  if (!isPublic && !(await studiosOpenTo(db, actor)).includes(row.studioId)) throw notFound('Product');
  const complete = await loadParts(db, [row.id], clock.now());
  return complete(row);
}

/** Refuses a caller outside the team who asks for what only the studio may see. */
export async function audienceFor(
  { db }: Context,
  actor: Actor | null,
  studioId: string,
  wantsMerchantData: boolean,
): Promise<Audience> {
  if (!wantsMerchantData) return 'public';
  if (!actor) throw teamCredentialRequired();
  await requireRight(db, actor, studioId, 'view');
  return 'studio';
}

export async function readProduct(
  context: Context,
  actor: Actor | null,
  id: string,
  wantsMerchantData: boolean,
): Promise<CatalogProduct> {
  const product = await findReadableProduct(context, actor, id);
  return presentProduct(product, await audienceFor(context, actor, product.studioId, wantsMerchantData));
}
