import type { ReactNode } from 'react';
import type { Collection } from '#contracts/collections';
import { Card, CardLink } from '~/ui/card';
import { countOf } from '~/ui/format';
import { Grid } from '~/ui/layout';
import { Picture } from '~/ui/picture';
import styles from './collection-cards.module.css';

export function CollectionCards({
  collections,
  chosenId,
}: {
  collections: Collection[];
  chosenId?: string;
}): ReactNode {
  return (
    <Grid as="ul" min="18rem">
      {collections.map(({ id, slug, name, thumb, numberOfProducts }) => (
        <Card as="li" key={id} padding="none" className={styles.collection}>
          <Picture src={thumb} alt="" sizes="112px" className={styles.thumb} />
          <div>
            <CardLink
              to={{ search: `?collection=${encodeURIComponent(slug)}` }}
              aria-current={id === chosenId || undefined}
              preventScrollReset
            >
              <strong>{name}</strong>
            </CardLink>
            <p className="muted">{countOf(numberOfProducts, 'product')}</p>
          </div>
        </Card>
      ))}
    </Grid>
  );
}
