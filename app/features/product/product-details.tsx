import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeGameVersions } from '#contracts/compatibility';
import type { Product } from '#contracts/products';
import { platformNames } from '#contracts/taxonomy';
import { Tag } from '~/ui/badge';
import { Facts } from '~/ui/facts';
import { Row, Stack } from '~/ui/layout';
import styles from './product-details.module.css';

export function ProductDetails({ product }: { product: Product }): ReactNode {
  const { included, latestRelease, collections } = product;
  const collectionLinks = collections.length > 0 && (
    <Row gap={1}>
      {collections.map(({ id, slug, name }) => (
        <Tag key={id} to={`/collections/${slug}`}>
          {name}
        </Tag>
      ))}
    </Row>
  );
  return (
    <>
      {included.length > 0 && (
        <Stack gap={2}>
          <h2 className={styles.title}>Includes</h2>
          <ul className={styles.included}>
            {included.map((part, position) => (
              <li key={position}>
                <Check size={18} aria-hidden />
                {part}
              </li>
            ))}
          </ul>
        </Stack>
      )}
      <Facts
        items={[
          {
            label: 'Platforms',
            value: latestRelease?.platforms.map((platform) => platformNames[platform]).join(', '),
          },
          {
            label: 'Game versions',
            value: latestRelease && describeGameVersions(latestRelease.gameVersions),
          },
          { label: 'Brand', value: product.brand },
          { label: 'Collections', value: collectionLinks },
        ]}
      />
    </>
  );
}
