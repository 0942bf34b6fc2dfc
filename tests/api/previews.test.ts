import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { writeZip } from '#formats/writers/zip';
import { refusal, send } from '../support/http';
import { makePicture } from '../support/pictures';
import { dungeonPack, openScene, vault } from '../support/previews';
import { changeProduct, pictureForm, publishProduct } from '../support/products';
import { uploadRelease } from '../support/releases';
import { useShop } from '../support/shop';
import { openStudio, suspendStudio, type TestStudio } from '../support/studios';

const shop = useShop();
let studio: TestStudio;
beforeAll(async () => void (studio = await openStudio(shop)));

const previewsOf = (id: string, api = shop.api) => api('GET /api/products/{id}/previews', { params: { id } });
const namesOf = async (id: string) => (await previewsOf(id)).items.map(({ name }) => name);
const pageOf = (id: string) => shop.api('GET /api/products/{id}', { params: { id } });
const statusOf = async (url: string, token?: string) => (await send(shop, url, { token })).status;
const bytesOf = async (url: string) => Buffer.from(await (await send(shop, url)).arrayBuffer());

/** Each file differs a little, since a copy of another studio's would be held. */
async function publishVault(seller = studio, pictures = 1) {
  const file = await writeZip({ 'vault.schem': await vault(), 'credits.txt': seller.id });
  const product = await publishProduct(shop, seller, { file, pictures });
  await shop.runJobs();
  const [{ url }] = (await previewsOf(product.id)).items;
  return { ...product, url };
}

test('an archive gets a preview of each model and build, which holds none of its source', async () => {
  const { id } = await publishProduct(shop, studio, { file: await dungeonPack(), pictures: 1 });
  expect(await previewsOf(id)).toMatchObject({ pending: true, items: [] });
  await shop.runJobs();

  const { items, pending } = await previewsOf(id);
  expect(pending).toBe(false);
  expect(items).toMatchObject([
    { kind: 'model', name: 'Treasure mimic' },
    { kind: 'build', name: 'Vault' },
  ]);
  expect((await pageOf(id)).hasPreview).toBe(true);

  const [model, build] = await Promise.all(items.map(async ({ url }) => openScene(await bytesOf(url))));
  expect(model.scene).toMatchObject({
    clips: [{ name: 'idle' }, { name: 'walk' }, { name: 'bite' }],
    textures: [{ width: 192 }],
  });
  expect(build.scene).toMatchObject({ size: [5, 5, 5] });
  expect(model.text + build.text).not.toMatch(/tongue|uuid|keyframes|PNG|bricks|minecraft|Secret|paid-for/);
  expect(await shop.auditFaults()).toEqual([]);
});

test('a file with nothing to show is sold without a preview', async () => {
  const { id } = await publishProduct(shop, studio);
  await shop.runJobs();
  expect(await previewsOf(id)).toEqual({ enabled: true, pending: false, items: [], renderedPicture: null });
  expect(await pageOf(id)).toMatchObject({ hasPreview: false, thumb: null });
});

test('a preview that is turned off is not served, until it is turned on again', async () => {
  const { id, url } = await publishVault();
  const turn = (enabled: boolean) =>
    studio.owner.api('PUT /api/products/{id}/previews', { params: { id }, body: { enabled } });
  expect((await send(shop, url)).headers.get('cache-control')).toContain('no-store');

  expect(await turn(false)).toMatchObject({ enabled: false, items: [] });
  expect(await statusOf(url)).toBe(404);
  expect((await pageOf(id)).hasPreview).toBe(false);
  await turn(true);
  expect(await statusOf(url)).toBe(200);
});

test('only the team sees the preview of a product that is not on sale', async () => {
  const seller = await openStudio(shop);
  const { id, url } = await publishVault(seller);
  const other = await publishVault();
  await changeProduct(shop, seller, id, { visible: false });

  expect((await refusal(previewsOf(id))).status).toBe(404);
  expect(await statusOf(url)).toBe(404);
  expect(await statusOf(url, studio.owner.token)).toBe(404);
  expect(await statusOf(url.replace(id, other.id))).toBe(404);
  expect(await statusOf(url, seller.owner.token)).toBe(200);

  await changeProduct(shop, seller, id, { visible: true });
  await suspendStudio(shop, seller);
  expect(await statusOf(url)).toBe(404);
});

test('the preview follows the release that buyers get, and never a held one', async () => {
  const { id, url } = await publishVault();
  const files = [{ name: 'new_keep.schem', content: await vault() }];
  const { id: releaseId } = await uploadRelease(shop, studio.owner, id, { version: '2.0.0', files });
  const suspect = await writeZip({ 'held.schem': await vault(), 'setup.exe': 'MZ' });
  await uploadRelease(shop, studio.owner, id, { version: '3.0.0', file: suspect });
  await shop.runJobs();
  expect(await namesOf(id)).toEqual(['New keep']);
  expect(await statusOf(url)).toBe(404);

  await studio.owner.api('PATCH /api/products/{id}/releases/{releaseId}', {
    params: { id, releaseId },
    body: { withdrawn: true },
  });
  expect(await namesOf(id)).toEqual(['Vault']);
});

test('a rendered picture is the cover for as long as the gallery has none', async () => {
  const { id, name } = await publishVault(studio, 0);
  const params = { id };
  const cardThumb = async () =>
    (await shop.api('GET /api/products', { query: { q: name } })).items.find((card) => card.id === id)?.thumb;
  const { thumb, media } = await pageOf(id);
  expect(media).toMatchObject([{ kind: 'image', rendered: true }]);
  expect(await cardThumb()).toBe(thumb);
  const { collection } = await studio.owner.api('POST /v1/collections', {
    body: { collection: { studioId: studio.id, name: 'Vaults' } },
  });
  await studio.owner.api('POST /v1/collections/{id}/productIds', {
    params: { id: collection.id },
    body: { productIds: [id] },
  });
  const shown = await shop.api('GET /api/studios/{id}/collections', { params: { id: studio.id } });
  expect(shown.items).toMatchObject([{ thumb }]);
  expect(await sharp(await bytesOf(thumb ?? '')).metadata()).toMatchObject({ width: 640, height: 360 });

  const { product } = await studio.owner.api('POST /api/products/{id}/media', {
    params,
    body: pictureForm(await makePicture()),
  });
  const [own] = product.media.items;
  expect((await pageOf(id)).media).toEqual([own]);
  expect(await cardThumb()).toContain(own.id);

  await studio.owner.api('POST /v1/products/{id}/media/delete', { params, body: { mediaIds: [own.id] } });
  expect(await cardThumb()).toBe(thumb);
});

test('a picture is rendered once the last of the studio’s own is removed', async () => {
  const { id } = await publishVault();
  const mediaIds = (await pageOf(id)).media.map((item) => item.id);
  await studio.owner.api('POST /v1/products/{id}/media/delete', { params: { id }, body: { mediaIds } });
  await shop.runJobs();
  expect((await pageOf(id)).media).toMatchObject([{ rendered: true }]);
});
