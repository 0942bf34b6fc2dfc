import type { ApiClient } from '#contracts/client';
import type { ProductCard } from '#contracts/listings';
import type { Page } from '#contracts/paging';
import type { Product } from '#contracts/products';
import type { Release } from '#contracts/releases';
import { orNull } from '~/api/loaders';
import { CHANGELOG_PAGE } from '~/features/releases/changelog';

const mostRelated = 5;

export interface ProductPageData {
  product: Product;
  /** Null if they could not be loaded. */
  related: ProductCard[] | null;
  /** Loaded here only when the address opens the Changelog tab. */
  releases: Page<Release> | null;
}

async function findRelated(api: ApiClient, { id, tags }: Product): Promise<ProductCard[]> {
  if (tags.length === 0) return [];
  const { items } = await api('GET /api/products', { query: { tags, sort: 'best-selling', limit: 20 } });
  const sharedTags = (other: ProductCard): number => other.tags.filter((tag) => tags.includes(tag)).length;
  return items
    .filter((other) => other.id !== id)
    .toSorted((first, second) => sharedTags(second) - sharedTags(first))
    .slice(0, mostRelated);
}

export async function loadProductPage(
  api: ApiClient,
  product: Product,
  tab: string | null,
): Promise<ProductPageData> {
  const changelog = { params: { id: product.id }, query: { limit: CHANGELOG_PAGE } };
  const [related, releases] = await Promise.all([
    orNull(findRelated(api, product)),
    tab === 'changelog' ? orNull(api('GET /api/products/{id}/releases', changelog)) : null,
  ]);
  return { product, related, releases };
}
