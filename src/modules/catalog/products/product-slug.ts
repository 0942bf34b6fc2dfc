import type { Database } from '#platform/database/types';
import { claimChosenSlug, claimSlugForName, needsNewSlug } from '../slugs';
import type { ProductRow } from '../tables';

export function claimProductSlug(
  tx: Database,
  productId: string,
  { name, slug }: { name: string; slug?: string },
): Promise<string> {
  async function claim(candidate: string): Promise<boolean> {
    const holder = await tx
      .insertInto('productSlugs')
      .values({ slug: candidate, productId })
      .onConflict((conflict) => conflict.column('slug').doUpdateSet({ slug: candidate }))
      .returning('productId')
      .executeTakeFirstOrThrow();
    return holder.productId === productId;
  }
  return slug ? claimChosenSlug(claim, slug, 'product.slug') : claimSlugForName(claim, name, 'product');
}

/** The slug after a change. The old one redirects, unless the product was never public. */
export async function nextProductSlug(
  tx: Database,
  product: ProductRow,
  { name = product.name, slug }: { name?: string; slug?: string },
): Promise<string> {
  if (!needsNewSlug(product, { name, slug })) return product.slug;
  if (!product.publishedAt) await tx.deleteFrom('productSlugs').where('productId', '=', product.id).execute();
  return claimProductSlug(tx, product.id, { name, slug });
}
