import { readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import sharp from 'sharp';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { VoxelGrid } from '#formats/voxels/grid';
import { writeWorld } from '#formats/writers/world';
import { inFolder, writeZip } from '#formats/writers/zip';
import { fileInspectedLate } from '#modules/inspections';
import { DAY, MINUTE } from '#platform/clock';
import { inTransaction } from '#platform/context';
import { packagePath } from '#platform/package-root';
import { refusal, send } from '../support/http';
import { signUp } from '../support/members';
import { buy } from '../support/orders';
import { makePicture } from '../support/pictures';
import { dungeonPack, openScene, vault } from '../support/previews';
import { changeProduct, pictureForm, publishProduct, twoEditions } from '../support/products';
import { uploadRelease } from '../support/releases';
import { useShop } from '../support/shop';
import { openStudio, suspendStudio, type TestStudio } from '../support/studios';

const shop = useShop();
let studio: TestStudio;
beforeAll(async () => void (studio = await openStudio(shop)));
// Or the next test's jobs would render the turntables that this one's visits asked for.
afterEach(() => shop.context.db.updateTable('previews').set({ wantedAt: null }).execute());

const previewsOf = (id: string, api = shop.api) => api('GET /api/products/{id}/previews', { params: { id } });
/** As in the editor's preview. */
const previewedBy = async ({ owner }: TestStudio, id: string) =>
  (await owner.api('GET /api/products/{id}/previews', { params: { id }, query: { view: 'visitor' } })).items;
const namesOf = async (id: string) => (await previewsOf(id)).items.map(({ name }) => name);
const pageOf = (id: string) => shop.api('GET /api/products/{id}', { params: { id } });
const statusOf = async (url: string, token?: string) => (await send(shop, url, { token })).status;
const bytesOf = async (url: string) => Buffer.from(await (await send(shop, url)).arrayBuffer());
const viewsOf = async (id: string, api = shop.api) =>
  (await previewsOf(id, api)).items.map(({ view }) => view);
const choose = (id: string, body) =>
  studio.owner.api('PUT /api/products/{id}/previews', { params: { id }, body });

/** Each file differs a little, since a copy of another studio's would be held. While it is live, no turntable is rendered. */
async function publishVault(seller = studio, pictures = 1) {
  const file = await writeZip({ 'vault.schem': await vault(), 'credits.txt': seller.id });
  const product = await publishProduct(shop, seller, { file, pictures });
  const params = { id: product.id };
  await seller.owner.api('PUT /api/products/{id}/previews', { params, body: { mode: 'live' } });
  await shop.runJobs();
  const [{ url: sceneUrl }] = (await previewsOf(product.id)).items;
  return { ...product, sceneUrl, url: `${sceneUrl}/pictures/0` };
}

test('each model and build in an archive gets pictures, and a scene that holds none of its source', async () => {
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

  expect(items[0].pictures.map(({ kind, clip }) => clip?.name ?? kind).join()).toBe(
    'still,turntable,turntable,idle,walk,bite',
  );
  for (const { url, width, height, frames, columns } of items.flatMap(({ pictures }) => pictures)) {
    const size = { width: width * columns, height: height * Math.ceil(frames / columns) };
    expect(await sharp(await bytesOf(url)).metadata()).toMatchObject({ format: 'webp', ...size });
  }
  expect(await statusOf(items[1].url.replace(/0$/, '3'))).toBe(404);

  const live = await choose(id, { mode: 'live' });
  const [model, build] = await Promise.all(live.items.map(async ({ url }) => openScene(await bytesOf(url))));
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
  expect(await previewsOf(id)).toMatchObject({
    mode: 'pictures',
    pending: false,
    items: [],
    renderedPicture: null,
  });
  expect(await pageOf(id)).toMatchObject({ hasPreview: false, thumb: null });
});

test("an older release's pictures wait for the sweep or a visitor", async () => {
  shop.skipTime(-5 * DAY);
  const { id } = await publishProduct(shop, studio, { file: await dungeonPack(), pictures: 1 });
  shop.skipTime(5 * DAY);
  await shop.runJobs();
  expect((await pageOf(id)).hasPreview).toBe(true);
  expect(await previewsOf(id)).toMatchObject({ pending: true, waiting: 2, items: [] });
  // Or the next test's sweep would render them.
  await choose(id, { mode: 'off' });
});

test('the sweep renders the pictures that nobody has asked for yet', async () => {
  const { id } = await publishVault();
  await shop.context.db
    .updateTable('products')
    .set({ previewMode: 'pictures' })
    .where('id', '=', id)
    .execute();
  // The pauses between its sheets are then over at once.
  shop.skipTime(-MINUTE);
  await shop.runSchedule('previews.sweep');
  await shop.runJobs();
  shop.skipTime(MINUTE);
  expect(await previewsOf(id)).toMatchObject({ pending: false, items: [{ pictures: [{}, {}, {}] }] });
});

test('a paid scene is for the team, and for a buyer until a refund', async () => {
  const product = await publishVault();
  const { id, sceneUrl } = product;
  await choose(id, { mode: 'pictures' });
  const buyer = await signUp(shop);
  expect(await viewsOf(id, buyer.api)).toEqual(['pictures']);
  expect([await statusOf(sceneUrl), await statusOf(sceneUrl, buyer.token)]).toEqual([403, 403]);
  expect(await statusOf(sceneUrl, studio.owner.token)).toBe(200);
  expect(await previewedBy(studio, id)).toMatchObject([{ view: 'pictures' }]);

  const { orderId } = await buy(shop, buyer, [product]);
  const order = await buyer.api('GET /api/orders/{id}', { params: { id: orderId } });
  expect(await viewsOf(id, buyer.api)).toEqual(['live']);
  expect(await statusOf(sceneUrl, buyer.token)).toBe(200);
  const withoutWebGl = await buyer.api('GET /api/products/{id}/previews', {
    params: { id },
    query: { view: 'pictures' },
  });
  expect(withoutWebGl.items).toMatchObject([{ view: 'pictures' }]);

  await studio.owner.api('POST /api/orders/{id}/refunds', {
    params: { id: orderId },
    body: { lineIds: [order.lines[0].id], reason: 'Bought by mistake' },
  });
  await shop.runJobs();
  expect(await statusOf(sceneUrl, buyer.token)).toBe(403);
  expect(await previewsOf(id), 'A visit asks for the missing pictures').toMatchObject({ pending: false });
});

test('a product is live for everyone only while it is free', async () => {
  const { id, sceneUrl } = await publishVault();
  await changeProduct(shop, studio, id, { priceData: { price: 0 } });
  await choose(id, { mode: 'pictures' });
  expect([await viewsOf(id), await statusOf(sceneUrl)]).toEqual([['live'], 200]);
  expect(await previewedBy(studio, id)).toMatchObject([{ view: 'live' }]);
  await changeProduct(shop, studio, id, { priceData: { price: 5 } });
  expect([await viewsOf(id), await statusOf(sceneUrl)]).toEqual([['pictures'], 403]);
});

test('a free edition does not open the file of a paid one, even to its owner', async () => {
  const product = await publishProduct(shop, studio, { ...twoEditions, priceCents: 0 });
  const files = [
    { name: 'lite.schem', content: await vault() },
    { name: 'pro.schem', content: await vault() },
  ];
  const release = await uploadRelease(shop, studio.owner, product.id, { version: '2.0.0', files });
  for (const [position, variantId] of product.variantIds.entries()) {
    await shop.context.db
      .updateTable('releaseFiles')
      .set({ variantIds: [variantId] })
      .where('releaseId', '=', release.id)
      .where('position', '=', position)
      .execute();
  }
  const buyer = await signUp(shop);
  await buy(shop, buyer, [product]);
  await choose(product.id, { mode: 'live' });
  await shop.runJobs();
  const [lite, pro] = (await previewsOf(product.id)).items;
  await choose(product.id, { mode: 'pictures' });
  const statuses = [statusOf(lite.url), statusOf(pro.url), statusOf(pro.url, buyer.token)];
  expect(await Promise.all(statuses)).toEqual([200, 403, 403]);
});

test('the studio chooses off, pictures or live, and `enabled` never means live', async () => {
  const { id, url, sceneUrl } = await publishVault();
  const turn = (enabled: boolean) => choose(id, { enabled });
  expect([await viewsOf(id), await statusOf(sceneUrl)]).toEqual([['live'], 200]);
  expect((await send(shop, sceneUrl)).headers.get('cache-control')).toContain('no-store');
  expect((await send(shop, url)).headers.get('cache-control')).toContain('no-store');

  expect(await turn(false)).toMatchObject({ enabled: false, items: [] });
  expect(await statusOf(url)).toBe(404);
  expect((await pageOf(id)).hasPreview).toBe(false);
  expect(await turn(true)).toMatchObject({ mode: 'pictures', enabled: true });
  expect([await statusOf(url), await statusOf(sceneUrl)]).toEqual([200, 403]);
  expect((await refusal(choose(id, {}))).status).toBe(400);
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

test('a switch that 0.1.0 left on becomes pictures, and one that was off stays off', async () => {
  const migration = await readFile(packagePath('migrations/350-preview-pictures.sql'), 'utf8');
  const { rows } = await shop.context.db.transaction().execute(async (tx) => {
    // Temporary tables hide the real ones of their names.
    await sql`
      create temp table products on commit drop as values (1, true), (2, false);
      alter table products rename column2 to preview_enabled;
      create temp table previews () on commit drop;
      ${sql.raw(migration)}`.execute(tx);
    return sql`select preview_mode from products order by column1`.execute(tx);
  });
  expect(rows).toEqual([{ previewMode: 'pictures' }, { previewMode: 'off' }]);
});

test('a file that is read again gets new previews, and shows the old ones until then', async () => {
  const { id, sceneUrl } = await publishVault();
  const { db, storage } = shop.context;
  const previewId = sceneUrl.split('/').at(-1);
  const { storageKey } = await db
    .selectFrom('previews')
    .selectAll()
    .where('id', '=', previewId)
    .executeTakeFirstOrThrow();
  await inTransaction(shop.context, (work) => work.jobs.publish(work, fileInspectedLate, { storageKey }));
  expect(await statusOf(sceneUrl)).toBe(200);
  await shop.runJobs();

  const { items } = await previewsOf(id);
  expect(await Promise.all([sceneUrl, ...items.map(({ url }) => url)].map((url) => statusOf(url)))).toEqual([
    404, 200,
  ]);
  expect(await storage.size(`previews/${previewId}`)).toBeNull();
});

test('a world, even in a zip in a zip, gets a map and a cover, and nobody gets its scene', async () => {
  const grid = new VoxelGrid(40, 1, 20);
  for (let x = 0; x < 40; x++) for (let z = 0; z < 20; z++) grid.set(x, 0, z, x < 20 ? 'water' : 'sand');
  const file = await writeZip({
    'maps.zip': await writeZip(inFolder('sunny_bay', await writeWorld(grid, 'Bay'))),
  });
  const { id } = await publishProduct(shop, studio, { file, pictures: 0 });
  await shop.runJobs();

  expect(await pageOf(id)).toMatchObject({ hasMap: true, media: [{ rendered: true }] });
  const { items, pending } = await previewsOf(id, studio.owner.api);
  expect([pending, items]).toMatchObject([false, [{ kind: 'world', name: 'Sunny bay', view: 'pictures' }]]);
  expect(await sharp(await bytesOf(items[0].url)).metadata()).toMatchObject({ width: 1648, height: 848 });
  await choose(id, { mode: 'live' });
  expect(await statusOf(items[0].url.replace('/pictures/0', ''))).toBe(404);
});
