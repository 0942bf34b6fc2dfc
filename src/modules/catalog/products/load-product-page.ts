import { sql, type Expression } from 'kysely';
import type { Comment } from '#contracts/comments';
import type { Product } from '#contracts/products';
import type { Release } from '#contracts/releases';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { inOneStatement, type Slot } from '#platform/database/one-statement';
import type { Database, Tables } from '#platform/database/types';
import { bundlesHolding } from '../bundles/show-bundles';
import { editionsOf } from '../editions/load-editions';
import { dependenciesOf, filesOf, stableThenHighest, toRelease } from '../releases';
import type { ReleaseRow } from '../releases/tables';
import { latestCommentsOf, toComment } from './latest-comments';
import { collectionsOf, galleriesOf, toGalleryItem } from './load-products';
import {
  isProductId,
  productAndStudio,
  productWithSlug,
  requireReadable,
  type ReadableProduct,
} from './read-product';

interface ProductPage {
  product: Omit<ReadableProduct, 'parts'>;
  bundles: Product['bundles'];
  latestRelease: Release | null;
  comments: Comment[];
  /** Only a product on sale has them. */
  counts?: Pick<Tables['listings'], 'ratingHundredths' | 'reviewCount' | 'downloads' | 'sales'>;
}

interface Wanted {
  id: string | null;
  slug: string | null;
  now: Date;
}

const readPage = inOneStatement((db: Database, slot: Slot<Wanted>) => {
  const id = sql.ref<string>('wanted.id');
  const releaseId = sql.ref<string>('latest.id');
  const bySlug = productWithSlug(db, slot('slug') as Expression<string>);
  return {
    from: sql`(select coalesce(${slot('id')}::text collate "C", ${bySlug}) as id offset 0) wanted
      left join lateral (
        select * from releases where product_id = wanted.id and withdrawn_at is null
        order by ${stableThenHighest} limit 1
      ) latest on true`,
    queries: {
      product: productAndStudio(db, id),
      editions: editionsOf(db, [id], slot('now')),
      gallery: galleriesOf(db, [id]),
      collections: collectionsOf(db, [id]),
      bundles: bundlesHolding(db, id),
      comments: latestCommentsOf(db, id),
      counts: db
        .selectFrom('listings')
        .select(['ratingHundredths', 'reviewCount', 'downloads', 'sales'])
        .where('productId', '=', id),
      release: sql<ReleaseRow>`select latest.* where latest.id is not null`,
      files: filesOf(db, [releaseId]),
      dependencies: dependenciesOf(db, [releaseId]),
    },
  };
});

/** All that a product's page shows, in one statement. */
export async function loadProductPage(
  { db, clock }: Context,
  actor: Actor | null,
  idOrSlug: string,
): Promise<ProductPage> {
  const key = isProductId(idOrSlug)
    ? { id: idOrSlug, slug: null }
    : { id: null, slug: idOrSlug.toLowerCase() };
  const rows = await readPage(db, { ...key, now: clock.now() });
  const product = await requireReadable(db, actor, rows.product[0]);
  const [release] = rows.release;
  return {
    product: {
      ...product,
      editions: rows.editions,
      gallery: rows.gallery.map(toGalleryItem),
      collections: rows.collections,
    },
    bundles: rows.bundles,
    latestRelease: release ? toRelease(release, rows.files, rows.dependencies) : null,
    comments: rows.comments.map(toComment),
    counts: rows.counts[0],
  };
}
