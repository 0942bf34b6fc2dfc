import type { Database } from '#platform/database/types';
import { notFound } from '#platform/errors';

/** The product, while the public can see it. */
export async function findPublicProduct(
  db: Database,
  productId: string,
): Promise<{ id: string; studioId: string }> {
  const [product] = await findPublicProducts(db, [productId]);
  if (!product) throw notFound('Product');
  return product;
}

export async function findPublicProducts(
  db: Database,
  productIds: string[],
): Promise<{ id: string; studioId: string }[]> {
  if (productIds.length === 0) return [];
  return db
    .selectFrom('products')
    .innerJoin('studios', 'studios.id', 'products.studioId')
    .select(['products.id', 'products.studioId'])
    .where('products.id', 'in', productIds)
    .where('products.visible', '=', true)
    .where('studios.status', '=', 'active')
    .execute();
}
