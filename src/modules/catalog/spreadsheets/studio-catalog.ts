import type { Database } from '#platform/database/types';
import { stableThenHighest, type ReleaseRow } from '../releases';
import type { ProductRow } from '../tables';

const productColumns = [
  'id',
  'name',
  'priceCents',
  'category',
  'tags',
  'description',
  'publishedAt',
] as const;
const releaseColumns = [
  'releases.id',
  'productId',
  'version',
  'versionKey',
  'platforms',
  'gameVersions',
  'gameVersionsFrom',
  'withdrawnAt',
] as const;

export type ListedRelease = Pick<ReleaseRow, 'id' | Exclude<(typeof releaseColumns)[number], 'releases.id'>>;

export interface ListedProduct extends Pick<ProductRow, (typeof productColumns)[number]> {
  gallerySize: number;
  releases: ListedRelease[];
  /** The one that a download gives by default. */
  latestRelease?: ListedRelease;
}

/** All that a sheet says about a studio's products, oldest first. */
export async function readStudioCatalog(db: Database, studioId: string): Promise<ListedProduct[]> {
  const products = await db
    .selectFrom('products')
    .select(productColumns)
    .select((outer) =>
      outer
        .selectFrom('productMedia')
        .select(outer.fn.countAll<number>().as('size'))
        .whereRef('productId', '=', 'products.id')
        .as('gallerySize'),
    )
    .where('studioId', '=', studioId)
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
  const allReleases = await db
    .selectFrom('releases')
    .innerJoin('products', 'products.id', 'releases.productId')
    .select(releaseColumns)
    .where('products.studioId', '=', studioId)
    .orderBy(stableThenHighest)
    .execute();

  const releasesOf = new Map(products.map(({ id }): [string, ListedRelease[]] => [id, []]));
  for (const release of allReleases) releasesOf.get(release.productId)?.push(release);
  return products.map((product) => {
    const releases = releasesOf.get(product.id) ?? [];
    const latestRelease = releases.find(({ withdrawnAt }) => !withdrawnAt);
    return { ...product, gallerySize: product.gallerySize ?? 0, releases, latestRelease };
  });
}
