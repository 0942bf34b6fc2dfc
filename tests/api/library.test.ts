import { randomBytes } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { refusal } from '../support/http';
import { signUp, withApiToken, type TestMember } from '../support/members';
import { buy } from '../support/orders';
import { draftProduct, publishProduct } from '../support/products';
import { download, uploadRelease } from '../support/releases';
import { useShop } from '../support/shop';
import { adminOf, openStudio, suspendStudio, type TestStudio } from '../support/studios';

const shop = useShop();
let studio: TestStudio;
let buyer: TestMember;
beforeAll(async () => {
  studio = await openStudio(shop);
  buyer = await signUp(shop);
});

async function bought(product: Parameters<typeof publishProduct>[2] = {}, from = studio) {
  const { id } = await publishProduct(shop, from, product);
  return { id, ...(await buy(shop, buyer, [id])) };
}

async function textOf(id: string, query: Record<string, string> = {}, member = buyer) {
  const response = await download(shop, member, id, query);
  return response.ok ? response.text() : response.status;
}

async function loggedDownloads(productId: string) {
  return (
    await shop.context.db.selectFrom('downloads').select('id').where('productId', '=', productId).execute()
  ).length;
}

describe('a download', () => {
  test('arrives byte for byte, resumes, and counts once', async () => {
    const file = randomBytes(300_000);
    const { id } = await bought({ file });
    const parts = await Promise.all(
      ['0-99999', '100000-199999', '200000-'].map((range) =>
        download(shop, buyer, id, {}, { headers: { range: `bytes=${range}` } }),
      ),
    );
    expect(parts.map(({ status }) => status)).toEqual([206, 206, 206]);
    expect(
      Buffer.concat(
        await Promise.all(parts.map(async (part) => Buffer.from(await part.arrayBuffer()))),
      ).equals(file),
    ).toBe(true);
    expect(await loggedDownloads(id)).toBe(1);

    const whole = await download(shop, buyer, id);
    expect(whole.headers.get('content-disposition')).toMatch(/^attachment/);
    expect(Buffer.from(await whole.arrayBuffer()).equals(file)).toBe(true);
    expect(await loggedDownloads(id)).toBe(2);
  });

  test('is not counted for the team, nor when no byte is sent', async () => {
    const { id } = await bought();
    await textOf(id, {}, studio.owner);
    const head = await download(shop, buyer, id, {}, { method: 'HEAD' });
    await download(shop, buyer, id, {}, { headers: { 'if-none-match': head.headers.get('etag') ?? '' } });
    expect((await download(shop, buyer, id, {}, { headers: { range: 'bytes=9999999-' } })).status).toBe(416);
    expect(await loggedDownloads(id)).toBe(0);
  });

  test("is the highest stable release that suits the buyer's server", async () => {
    const { id } = await bought({
      file: Buffer.from('1.0.0'),
      platforms: ['spigot'],
      gameVersions: ['1.19.4'],
    });
    for (const release of [
      { version: '1.10.0', platforms: ['fabric' as const], gameVersions: ['1.21.4'] },
      { version: '1.9.0', gameVersions: ['1.20+'] },
      { version: '2.0.0-beta.1', platforms: ['paper' as const, 'folia' as const] },
    ]) {
      await uploadRelease(shop, studio.owner, id, { ...release, file: release.version });
    }
    await (await adminOf(shop)).api('POST /api/admin/game-versions', { body: { name: '27.1' } });

    expect(await textOf(id)).toBe('1.10.0');
    expect(await textOf(id, { version: '2.0.0-beta.1' })).toBe('2.0.0-beta.1');
    expect(await textOf(id, { platform: 'paper', gameVersion: '1.21.4' })).toBe('1.9.0');
    expect(await textOf(id, { platform: 'purpur', gameVersion: '1.19.4' })).toBe('1.0.0');
    expect(await textOf(id, { gameVersion: '27.1' })).toBe('1.9.0');
    expect(await textOf(id, { platform: 'folia' })).toBe('2.0.0-beta.1');
    expect(await textOf(id, { platform: 'fabric', gameVersion: '1.20.1' })).toBe(404);
    expect(await textOf(id, { version: 'nonsense' })).toBe(404);
    expect(await textOf(id, { gameVersion: '9.9' })).toBe(400);
  });

  test("holds only the files of the buyer's editions", async () => {
    const choices = [{ value: 'Plain' }, { value: 'With source' }];
    const { id } = await draftProduct(shop, studio, {
      priceCents: 0,
      productOptions: [{ name: 'Edition', choices }],
    });
    const params = { id };
    const [plain = '', source = ''] = (
      await studio.owner.api('GET /api/products/{id}', { params })
    ).editions.map((each) => each.id);
    const sourceFile = { name: 'source.zip', content: 'source', variantIds: [source] };
    await uploadRelease(shop, studio.owner, id, {
      files: [sourceFile, { name: 'plugin.jar', content: 'jar' }],
    });
    await uploadRelease(shop, studio.owner, id, { version: '1.1', files: [sourceFile] });
    await studio.owner.api('PATCH /v1/products/{id}', { params, body: { product: { visible: true } } });
    const filesOwned = async () => {
      const { items } = await buyer.api('GET /api/purchases/{productId}/releases', {
        params: { productId: id },
      });
      return items.map(({ files }) => files.map(({ name }) => name));
    };

    await buyer.api('POST /api/stripe/checkout', { body: { items: [{ id, variantId: plain }] } });
    expect(await filesOwned()).toEqual([['plugin.jar']]);
    expect([
      await textOf(id),
      await textOf(id, { file: 'source.zip' }),
      await textOf(id, { version: '1.1' }),
    ]).toEqual(['jar', 404, 404]);

    await buyer.api('POST /api/stripe/checkout', { body: { items: [{ id, variantId: source }] } });
    expect(await filesOwned()).toEqual([['source.zip'], ['source.zip', 'plugin.jar']]);
  });

  test('skips a withdrawn release, and the last one cannot be taken from its owners', async () => {
    const { id } = await bought({ file: Buffer.from('good') });
    await uploadRelease(shop, studio.owner, id, { version: '1.1', file: 'broken' });
    const [broken, good] = (await shop.api('GET /api/products/{id}/releases', { params: { id } })).items;
    const withdraw = (releaseId = '') =>
      studio.owner.api('PATCH /api/products/{id}/releases/{releaseId}', {
        params: { id, releaseId },
        body: { withdrawn: true },
      });
    await withdraw(broken?.id);
    expect([await textOf(id), await textOf(id, { version: '1.1' })]).toEqual(['good', 404]);

    await studio.owner.api('PATCH /v1/products/{id}', {
      params: { id },
      body: { product: { visible: false } },
    });
    expect((await refusal(withdraw(good?.id))).code).toBe('LAST_RELEASE');
  });

  test('outlives unlisting, deletion and suspension', async () => {
    const seller = await openStudio(shop);
    const { id } = await bought({ file: Buffer.from('mine') }, seller);
    const params = { id };
    for (const change of [
      () => seller.owner.api('PATCH /v1/products/{id}', { params, body: { product: { visible: false } } }),
      () => seller.owner.api('DELETE /v1/products/{id}', { params }),
      () => suspendStudio(shop, seller),
    ]) {
      await change();
      expect(await textOf(id)).toBe('mine');
      expect((await buyer.api('GET /api/purchases', { query: { productId: id } })).items).toMatchObject([
        { isListed: false },
      ]);
    }
  });

  test("works with a buyer's API token for what they own, until it is revoked", async () => {
    const { id } = await bought({ file: Buffer.from('mine') });
    const unowned = await publishProduct(shop, studio);
    const script = await withApiToken(shop, buyer, ['purchases:read']);
    expect([await textOf(id, {}, script), await textOf(unowned.id, {}, script)]).toEqual(['mine', 403]);
    await buyer.api('DELETE /api/tokens/{id}', { params: { id: script.tokenId } });
    expect(await textOf(id, {}, script)).toBe(401);
  });
});

test('purchases are searched by plain text, name their order and tell of an update', async () => {
  const { id, orderId } = await bought({ name: 'Café 100% Pack' });
  const search = async (q: string) => (await buyer.api('GET /api/purchases', { query: { q } })).items;
  expect(await search('PACK cafe')).toMatchObject([{ productId: id, orderId, hasUpdate: false }]);
  expect(await search('%')).toHaveLength(1);
  expect((await buyer.api('GET /api/me/owned')).productIds).toContain(id);

  await textOf(id);
  await uploadRelease(shop, studio.owner, id, { version: '1.1' });
  expect(await search('café')).toMatchObject([{ hasUpdate: true, latestRelease: { version: '1.1' } }]);
  await textOf(id);
  expect(await search('café')).toMatchObject([{ hasUpdate: false }]);
});
