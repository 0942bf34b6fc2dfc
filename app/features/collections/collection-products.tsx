import { useRef, useState, type ReactNode } from 'react';
import type { Collection } from '#contracts/collections';
import { queryProducts } from '#contracts/product-pager';
import { api } from '~/api/browser';
import { ProductLabel } from '~/features/product-editor/product-label';
import { LinkButton } from '~/ui/button';
import { Checkbox, TextField } from '~/ui/field';
import { Stack } from '~/ui/layout';
import { Loaded } from '~/ui/loaded';
import { Notice } from '~/ui/notice';
import { Pagination } from '~/ui/pagination';
import { EmptyState } from '~/ui/states';
import { asApiError } from '~/ui/use-action';
import { useResource } from '~/ui/use-resource';

const PAGE_SIZE = 20;

export function CollectionProducts({
  collection,
  onChange,
}: {
  collection: Collection;
  onChange: () => void;
}): ReactNode {
  const { id, studioId } = collection;
  const [{ text, offset }, setSearch] = useState({ text: '', offset: 0 });
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [failure, setFailure] = useState<string | null>(null);
  const queue = useRef(Promise.resolve());
  const query = {
    filter: { studioId, name: { $contains: text.trim() } },
    sort: [{ fieldName: 'name' }],
    paging: { limit: PAGE_SIZE, offset },
  };
  const page = useResource(
    JSON.stringify(query),
    () => queryProducts(api, { query, includeHiddenProducts: true, includeMerchantSpecificData: true }),
    { keepPrevious: true },
  );

  function tick(productId: string, isIn: boolean): void {
    const call = { params: { id }, body: { productIds: [productId] } };
    setFailure(null);
    setTicks((earlier) => ({ ...earlier, [productId]: isIn }));
    queue.current = queue.current
      .then(() => api(`POST /v1/collections/{id}/productIds${isIn ? '' : '/delete'}`, call))
      .then(onChange, (error: unknown) => {
        setTicks((earlier) => ({ ...earlier, [productId]: !isIn }));
        setFailure(asApiError(error).message);
      });
  }

  return (
    <Stack>
      <TextField
        hideLabel
        label="Find by name"
        type="search"
        placeholder="Find by name"
        value={text}
        onChange={({ target }) => setSearch({ text: target.value, offset: 0 })}
      />
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Loaded resource={page}>
        {({ products, metadata }) => (
          <Stack gap={2}>
            {products.length === 0 && (
              <EmptyState
                title="No product found"
                action={<LinkButton to={`/studio-dashboard/${studioId}/products`}>Go to products</LinkButton>}
              />
            )}
            {products.map((product) => (
              <Checkbox
                key={product.id}
                label={
                  <ProductLabel
                    name={product.name}
                    thumb={product.media.mainMedia?.url}
                    note={product.visible ? 'Published' : 'Not published'}
                  />
                }
                checked={ticks[product.id] ?? product.collectionIds.includes(id)}
                onChange={({ target }) => tick(product.id, target.checked)}
              />
            ))}
            <Pagination
              label="Product pages"
              {...metadata}
              onChange={(next) => setSearch({ text, offset: next })}
            />
          </Stack>
        )}
      </Loaded>
    </Stack>
  );
}
