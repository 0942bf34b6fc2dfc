import type { Product } from '#contracts/products';
import type { Database, Given, Query } from '#platform/database/types';
import { findOffers } from '../editions/find-offers';
import { loadBundleParts } from './load-bundle-parts';

/** The bundles on sale that hold a product. */
export function bundlesHolding(db: Database, productId: Given<string>): Query<Product['bundles'][number]> {
  return db
    .selectFrom('bundleParts')
    .innerJoin('products', 'products.id', 'bundleId')
    .select(['id', 'slug', 'name'])
    .where('productId', '=', productId)
    .where('visible', '=', true)
    .orderBy('id');
}

export async function showBundleParts(db: Database, bundleId: string, now: Date): Promise<Product['parts']> {
  const parts = await loadBundleParts(db, [bundleId]);
  const items = parts.map(({ productId, variantId }) => ({ id: productId, variantId }));
  const offers = (await findOffers(db, items, now)).filter((offer) => offer !== null);
  return offers.map((offer) => ({
    productId: offer.productId,
    variantId: offer.variantId,
    slug: offer.slug,
    name: offer.name,
    editionName: offer.hasEditions ? offer.variantName : null,
    thumb: offer.thumb,
    priceCents: offer.currentPriceCents,
  }));
}
