import type { Product } from '#contracts/products';
import type { Database } from '#platform/database/types';
import { findOffers } from '../editions/find-offers';
import type { LoadedProduct } from '../products/load-products';

/** For a product's page: a bundle's parts, or the bundles that hold any other product. */
export async function showBundles(
  db: Database,
  product: LoadedProduct,
  now: Date,
): Promise<Pick<Product, 'parts' | 'bundles'>> {
  if (product.kind !== 'bundle') {
    const bundles = await db
      .selectFrom('bundleParts')
      .innerJoin('products', 'products.id', 'bundleId')
      .select(['id', 'slug', 'name'])
      .where('productId', '=', product.id)
      .where('visible', '=', true)
      .orderBy('id')
      .execute();
    return { parts: [], bundles };
  }
  const items = product.parts.map(({ productId, variantId }) => ({ id: productId, variantId }));
  const offers = (await findOffers(db, items, now)).filter((offer) => offer !== null);
  const parts = offers.map((offer) => ({
    productId: offer.productId,
    variantId: offer.variantId,
    slug: offer.slug,
    name: offer.name,
    editionName: offer.hasEditions ? offer.variantName : null,
    thumb: offer.thumb,
    priceCents: offer.currentPriceCents,
  }));
  return { parts, bundles: [] };
}
