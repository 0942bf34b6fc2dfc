import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { classFiles } from '#formats/writers/java-class';
import { backUp } from '../../src/backup';
import { reopenShop, restoreInto, scratchDatabase, scratchDirectory } from '../support/backups';
import { apiFor, send } from '../support/http';
import { sellLicense } from '../support/keys';
import { pluginJar } from '../support/packs';
import { download, uploadRelease } from '../support/releases';
import { startSeaweed } from '../support/seaweed';
import { addServer, jarForm } from '../support/servers';
import { startShop, type TestShop } from '../support/shop';
import { openStudio, type TestStudio } from '../support/studios';
import { unzip } from '../support/unzip';

const hash = (algorithm: string, bytes: Buffer) => createHash(algorithm).update(bytes).digest('hex');
const bytesOf = async (response: Promise<Response>) => Buffer.from(await (await response).arrayBuffer());
const jar = await pluginJar(classFiles([{ name: 'Owner', texts: ['%%__NONCE__%%', '%%__LICENSE__%%'] }]));

let seaweed: Awaited<ReturnType<typeof startSeaweed>>;
let shop: TestShop;
let studio: TestStudio;
beforeAll(async () => {
  seaweed = await startSeaweed();
  shop = await startShop({ settings: seaweed.settings });
  studio = await openStudio(shop);
});
afterAll(async () => {
  await shop?.close();
  await seaweed?.close();
});

const fromS3 = (buyer: { token: string }, productId: string, headers = {}) =>
  download(shop, buyer, productId, {}, { headers, redirect: 'follow' });

async function sellJar() {
  const sale = await sellLicense(shop, studio);
  const files = [{ name: 'Gates.jar', content: jar }];
  await uploadRelease(shop, studio.owner, sale.product.id, { version: '2.1.0', files });
  return sale;
}

test('every way to a file gives its owner the one marked copy, under its checksums', async () => {
  const { product, buyer, key, allowUpdates, replace } = await sellJar();
  const { token } = buyer;
  const copy = await bytesOf(fromS3(buyer, product.id));
  expect(String(unzip(copy)['Owner.class'])).not.toContain('%%__');
  const [{ latestRelease }] = (await buyer.api('GET /api/purchases')).items;
  expect(latestRelease.sha256).toBe(hash('sha256', copy));
  const rest = fromS3(buyer, product.id, { range: 'bytes=100-' });
  expect(await bytesOf(rest)).toEqual(copy.subarray(100));

  await allowUpdates();
  const byKey = `/api/products/${product.id}/download-by-key`;
  expect(await bytesOf(send(shop, byKey, { headers: { 'license-key': key }, redirect: 'follow' }))).toEqual(
    copy,
  );

  const versions = `/modrinth/v2/project/${product.slug}/version`;
  const [{ files }] = await (await send(shop, versions, { token })).json();
  expect(files[0].hashes).toEqual({ sha1: hash('sha1', copy), sha512: hash('sha512', copy) });
  expect(await bytesOf(fetch(files[0].url))).toEqual(copy);
  const [forVisitor] = await (await send(shop, versions)).json();
  expect((await fetch(forVisitor.files[0].url)).status).toBe(401);

  const { id, params } = await addServer(buyer, { productIds: [product.id] });
  const { links } = await buyer.api('POST /api/servers/{id}/links', { params });
  const jarIn = async (zip: Promise<Response>) => unzip(await bytesOf(zip))['plugins/Gates.jar'];
  expect(await bytesOf(fetch(links.jars[0].url))).toEqual(copy);
  expect(await jarIn(fetch(links.zip))).toEqual(copy);
  expect(await jarIn(send(shop, `/api/servers/${id}/install.zip`, { token }))).toEqual(copy);

  await replace();
  const withNewKey = await bytesOf(fromS3(buyer, product.id));
  expect(withNewKey).not.toEqual(copy);
  expect(await jarIn(send(shop, `/api/servers/${id}/update.zip`, { token }))).toEqual(withNewKey);
});

test('after a restore, the bytes, the leak check and the signing key are the same', async () => {
  const { product, buyer, license, settings } = await sellJar();
  const copy = await bytesOf(fromS3(buyer, product.id));
  const path = join(await scratchDirectory(), 'shop.tar');
  await backUp(shop.context, path, () => undefined);
  const onDisk = await scratchDatabase();
  await restoreInto(onDisk, path);

  const restored = await reopenShop(onDisk);
  const api = apiFor(restored, studio.owner.token);
  expect(await bytesOf(download(restored, buyer, product.id))).toEqual(copy);
  expect(
    await api('POST /api/studios/{id}/leak-checks', { params: { id: studio.id }, body: jarForm(copy) }),
  ).toMatchObject({ matches: [{ licenceId: license.id, evidence: 'checksum' }] });
  const { publicKey } = await api('GET /api/products/{id}/licence-settings', { params: { id: product.id } });
  expect(publicKey).toBe((await settings()).publicKey);
});

test('a large file of a stated size is stored whole, or not at all', async () => {
  const { storage } = shop.context;
  const half = randomBytes(3 * 2 ** 20);
  async function* halves(count: number, fault?: Error) {
    yield* Array<Buffer>(count).fill(half);
    if (fault) throw fault;
  }
  const put = (source: AsyncIterable<Buffer>) => storage.put('releases/stated', source, 2 * half.length);

  await expect(put(halves(1, new Error('Cut off')))).rejects.toThrow('Cut off');
  await expect(put(halves(2, new Error('Damaged')))).rejects.toThrow('Damaged');
  for (const count of [1, 3]) await expect(put(halves(count))).rejects.toThrow();
  expect(await storage.size('releases/stated')).toBeNull();

  const { sha256 } = await put(halves(2));
  expect(sha256).toBe(hash('sha256', Buffer.concat([half, half])));
  expect(hash('sha256', await buffer(await storage.read('releases/stated')))).toBe(sha256);
});
