import type { ReactNode } from 'react';
import type { CatalogProduct } from '#contracts/catalog-replies';
import { Badge } from '~/ui/badge';

export function StatusBadge({ product }: { product: CatalogProduct }): ReactNode {
  if (product.visible) return <Badge tone="success">Published</Badge>;
  return product.publishedDate ? <Badge tone="warning">Unlisted</Badge> : <Badge>Draft</Badge>;
}
