import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Collection } from '#contracts/collections';
import type { ProductCard } from '#contracts/listings';
import type { Page as List, Paging } from '#contracts/paging';
import type { Studio } from '#contracts/studios';
import { ProductGrid } from '~/features/product/product-grid';
import { LinkButton } from '~/ui/button';
import { Select } from '~/ui/field';
import { Page, Section } from '~/ui/layout';
import { Pagination } from '~/ui/pagination';
import { EmptyState, ErrorState } from '~/ui/states';
import { accentStyle } from './accent-style';
import { CollectionCards } from './collection-cards';
import { StudioHeader } from './studio-header';

export const shelfSorts = [
  { value: 'newest', label: 'Newest' },
  { value: 'best-selling', label: 'Best-selling' },
  { value: 'rating', label: 'Top rated' },
  { value: 'price-asc', label: 'Lowest price' },
] as const;

/** A list that failed to load is null. */
interface StudioPageProps {
  studio: Studio;
  collections: Collection[] | null;
  collection?: Collection;
  products: List<ProductCard> | null;
  sort: (typeof shelfSorts)[number]['value'];
  paging: Paging;
}

export function StudioPage({
  studio,
  collections,
  collection,
  products,
  sort,
  paging,
}: StudioPageProps): ReactNode {
  const [, setSearchParams] = useSearchParams();
  const controls = (
    <>
      {collection && (
        <LinkButton to={`/studios/${studio.slug}`} preventScrollReset>
          Show all products
        </LinkButton>
      )}
      <Select
        label="Sort by"
        hideLabel
        options={shelfSorts}
        value={sort}
        onChange={({ target }) =>
          setSearchParams(
            { ...(collection && { collection: collection.slug }), sort: target.value },
            { preventScrollReset: true },
          )
        }
      />
    </>
  );
  return (
    <Page style={accentStyle(studio.accentColor)}>
      <StudioHeader studio={studio} />
      {collections?.length !== 0 && (
        <Section title="Collections">
          {collections ? (
            <CollectionCards collections={collections} chosenId={collection?.id} />
          ) : (
            <ErrorState title="The collections could not be loaded" />
          )}
        </Section>
      )}
      <Section
        title={collection?.name ?? 'Products'}
        description={collection?.description}
        actions={studio.products > 0 && controls}
      >
        <Products products={products} paging={paging} />
      </Section>
    </Page>
  );
}

function Products({ products, paging }: Pick<StudioPageProps, 'products' | 'paging'>): ReactNode {
  if (!products) return <ErrorState title="The products could not be loaded" />;
  if (products.total === 0) {
    return (
      <EmptyState
        title="Nothing on sale yet"
        action={<LinkButton to="/studios">Browse other studios</LinkButton>}
      />
    );
  }
  return (
    <>
      <ProductGrid products={products.items} />
      <Pagination total={products.total} {...paging} />
    </>
  );
}
