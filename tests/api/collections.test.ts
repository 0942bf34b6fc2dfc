import { expect, test } from 'vitest';
import { refusal } from '../support/http';
import { createCollection, draftProduct, publishProduct } from '../support/products';
import { useShop } from '../support/shop';
import { openStudio } from '../support/studios';

const shop = useShop();

async function filledCollection(name: string) {
  const studio = await openStudio(shop);
  const product = await publishProduct(shop, studio, { pictures: 1 });
  const params = { id: (await createCollection(shop, studio, name)).id };
  const productIds = [(await draftProduct(shop, studio)).id, product.id, product.id];
  await studio.owner.api('POST /v1/collections/{id}/productIds', { params, body: { productIds } });
  const shown = async () =>
    (await shop.api('GET /api/studios/{id}/collections', { params: { id: studio.id } })).items;
  return { api: studio.owner.api, params, product, shown };
}

const bySlug = (slug: string) => shop.api('GET /v1/collections/slug/{slug}', { params: { slug } });

test('a collection counts what is on sale, and is shown while it has any', async () => {
  const { api, params, product, shown } = await filledCollection('Autumn');
  expect(await shown()).toMatchObject([{ slug: 'autumn', numberOfProducts: 1, thumb: expect.any(String) }]);
  const { products } = await shop.api('POST /v1/products/query-platformized', {
    body: { query: { filter: { collectionIds: { $hasSome: [params.id] } } } },
  });
  expect(products).toMatchObject([{ id: product.id, collectionIds: [params.id] }]);
  await api('POST /v1/collections/{id}/productIds/delete', { params, body: { productIds: [product.id] } });
  expect(await shown()).toEqual([]);
});

test('a renamed collection answers at its old slug, and a hidden one only to its team', async () => {
  const { api, params, product } = await filledCollection('Sumer');
  await api('PATCH /v1/collections/{id}', { params, body: { collection: { name: 'Summer' } } });
  expect((await bySlug('sumer')).collection.slug).toBe('summer');
  await api('PATCH /v1/collections/{id}', { params, body: { collection: { visible: false } } });
  expect((await refusal(bySlug('summer'))).status).toBe(404);
  expect((await shop.api('GET /api/products/{id}', { params: { id: product.id } })).collections).toEqual([]);
  const own = await api('GET /v1/collections/slug/{slug}', { params: { slug: 'summer' } });
  expect(own.collection.visible).toBe(false);
});

test("a collection takes no other studio's product, and deleting it leaves its own", async () => {
  const { api, params, product } = await filledCollection('Spring');
  const body = { productIds: [(await publishProduct(shop, await openStudio(shop))).id] };
  const error = await refusal(api('POST /v1/collections/{id}/productIds', { params, body }));
  expect(Object.keys(error.fieldErrors)).toEqual(['productIds.0']);
  await api('DELETE /v1/collections/{id}', { params });
  expect((await refusal(bySlug('spring'))).status).toBe(404);
  expect((await shop.api('GET /api/products/{id}', { params: { id: product.id } })).visible).toBe(true);
});
