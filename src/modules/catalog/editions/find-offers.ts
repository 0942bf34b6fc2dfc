import { pictureUrl } from '#contracts/pictures';
import type { Database } from '#platform/database/types';
import { loadGalleries } from '../products/load-products';
import { defaultEdition, loadEditions } from './load-editions';

export interface Offer {
  productId: string;
  slug: string;
  name: string;
  thumb: string | null;
  studioId: string;
  studioName: string;
  variantId: string;
  variantName: string;
  /** Whether the edition's name is worth showing. */
  hasEditions: boolean;
  priceCents: number;
  remaining: number | null;
}

/** What each cart item costs now, in the items' order; null for one that is not on sale. */
export async function findOffers(
  db: Database,
  items: readonly { id: string; variantId?: string | null }[],
  now: Date,
): Promise<(Offer | null)[]> {
  if (items.length === 0) return [];
  const ids = items.map(({ id }) => id);
  const [products, editions, gallery] = await Promise.all([
    db
      .selectFrom('products')
      .innerJoin('studios', 'studios.id', 'studioId')
      .select(['products.id as productId', 'products.slug', 'products.name', 'options'])
      .select(['studioId', 'studios.name as studioName'])
      .where('products.id', 'in', ids)
      .where('products.visible', '=', true)
      .where('studios.status', '=', 'active')
      .execute(),
    loadEditions(db, ids, now),
    loadGalleries(db, ids),
  ]);
  return items.map(({ id, variantId }) => {
    const product = products.find(({ productId }) => productId === id);
    const onSale = editions.filter(({ productId, visible }) => productId === id && visible);
    const edition = variantId ? onSale.find((each) => each.id === variantId) : defaultEdition(onSale);
    if (!product || !edition) return null;
    const { options, ...names } = product;
    const picture = gallery.find(({ productId, item }) => productId === id && item.kind === 'image');
    return {
      ...names,
      thumb: picture ? pictureUrl(picture.item.id, 384) : null,
      variantId: edition.id,
      variantName: edition.name,
      hasEditions: options.length > 0,
      priceCents: edition.priceCents,
      remaining: edition.remaining,
    };
  });
}
