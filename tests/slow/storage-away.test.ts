import { hash, randomBytes } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { tus } from '../support/faults/operations';
import { startRelay } from '../support/faults/relay';
import { refusal, send } from '../support/http';
import { signUp } from '../support/members';
import { buy } from '../support/orders';
import { makePicture } from '../support/pictures';
import { pictureForm, publishProduct } from '../support/products';
import { findProgram } from '../support/programs';
import { download, startUpload, tusHeaders, uploadRelease } from '../support/releases';
import { startSeaweed } from '../support/seaweed';
import { startShop, type TestShop } from '../support/shop';
import { openStudio, type TestStudio } from '../support/studios';

const MIB = 1024 * 1024;
const storageAway = {
  status: 503,
  code: 'STORAGE_UNAVAILABLE',
  message: expect.stringContaining('file storage is not answering'),
};

describe.skipIf(!process.env.WEED_PATH && !findProgram('weed'))('S3 goes away and comes back', () => {
  let seaweed: Awaited<ReturnType<typeof startSeaweed>>;
  let s3: Awaited<ReturnType<typeof startRelay>>;
  let shop: TestShop;
  let studio: TestStudio;
  let isTimeToCut = (_sent: Buffer, _received: Buffer) => false;

  beforeAll(async () => {
    seaweed = await startSeaweed();
    const nothing = Buffer.alloc(0);
    s3 = await startRelay(seaweed.settings.S3_ENDPOINT, () => ({
      fromClient: (bytes) => isTimeToCut(bytes, nothing) && s3.cut(),
      fromServer: (bytes) => isTimeToCut(nothing, bytes) && s3.cut(),
    }));
    shop = await startShop({ settings: { ...seaweed.settings, S3_ENDPOINT: s3.url, LOG_LEVEL: 'silent' } });
    studio = await openStudio(shop);
  });
  afterEach(async () => {
    bringBack();
    await shop.runJobs();
    expect(await shop.auditFaults()).toEqual([]);
  });
  afterAll(async () => {
    await shop?.close();
    await Promise.all([s3?.close(), seaweed?.close()]);
  });

  function bringBack() {
    isTimeToCut = () => false;
    s3.repair();
  }
  function cutAfter(direction: 'sent' | 'received', bytes: number) {
    let left = bytes;
    isTimeToCut = (sent, received) => (left -= { sent, received }[direction].length) < 0;
  }
  async function expectDownload(member: { token: string }, productId: string, file: Buffer) {
    const answer = await download(shop, member, productId, {}, { redirect: 'follow' });
    expect(file.equals(Buffer.from(await answer.arrayBuffer()))).toBe(true);
  }

  test('the shop goes on selling, and says why files cannot be had or added', async () => {
    const product = await publishProduct(shop, studio, { pictures: 1 });
    const params = { id: product.id };
    const picture = /\/media\/[^"]+/.exec(
      JSON.stringify(await shop.api('GET /v1/products/{id}', { params })),
    );
    const buyer = await signUp(shop);
    const body = pictureForm(await makePicture({ color: 'teal' }));
    const addPicture = () => studio.owner.api('POST /api/products/{id}/media', { params, body });

    s3.cut();
    await buy(shop, buyer, [product.id]);
    expect(await (await download(shop, buyer, product.id)).json()).toMatchObject(storageAway);
    const unshown = await send(shop, picture?.[0] ?? '');
    expect([unshown.headers.get('cache-control'), await unshown.json()]).toMatchObject([
      'no-store',
      storageAway,
    ]);
    expect(await refusal(addPicture())).toMatchObject(storageAway);

    bringBack();
    await expectDownload(buyer, product.id, product.file);
    expect((await addPicture()).product.id).toBe(product.id);
  });

  test('a purchase whose copy is not marked yet is listed, without a checksum', async () => {
    const product = await publishProduct(shop, studio);
    const files = [{ name: 'gates.sk', content: '# For %%__NONCE__%%' }];
    await uploadRelease(shop, studio.owner, product.id, { version: '2.0.0', files });
    const buyer = await signUp(shop);
    const checksum = async () => (await buyer.api('GET /api/purchases')).items[0].latestRelease.sha256;

    s3.cut();
    await buy(shop, buyer, [product.id]);
    expect(await checksum()).toBe('');
    expect((await download(shop, buyer, product.id, {}, { method: 'HEAD' })).status).toBe(503);

    bringBack();
    const copy = await download(shop, buyer, product.id, {}, { redirect: 'follow' });
    expect(await checksum()).toBe(hash('sha256', Buffer.from(await copy.arrayBuffer())));
  });

  test('a form whose file is half stored makes no release, and can be sent again', async () => {
    const { id } = await publishProduct(shop, studio);
    const release = { version: '2.0.0', file: randomBytes(12 * MIB) };
    cutAfter('sent', 6 * MIB);
    expect(await refusal(uploadRelease(shop, studio.owner, id, release))).toMatchObject(storageAway);
    bringBack();
    await uploadRelease(shop, studio.owner, id, release);
    await expectDownload(studio.owner, id, release.file);
  });

  test('a resumable upload outlasts an outage at each stage', async () => {
    const { id } = await publishProduct(shop, studio);
    const file = randomBytes(12 * MIB);
    const uploadId = await startUpload(shop, studio.owner, id, file.length);
    const sendPiece = (start: number, end: number) =>
      tus(shop, `/api/products/${id}/uploads/${uploadId}`, {
        method: 'PATCH',
        token: studio.owner.token,
        headers: { ...tusHeaders, 'upload-offset': `${start}` },
        body: file.subarray(start, end),
      });
    const release = () =>
      studio.owner.api('POST /api/products/{id}/releases/from-uploads', {
        params: { id },
        body: { version: '2.0.0', platforms: ['paper'], gameVersions: ['1.21.4'], files: [{ uploadId }] },
      });

    await sendPiece(0, MIB);
    cutAfter('sent', MIB);
    expect(await refusal(sendPiece(MIB, file.length))).toMatchObject(storageAway);
    bringBack();
    await sendPiece(MIB, file.length);

    // While its pieces are read back to be joined.
    cutAfter('received', 3 * MIB);
    expect(await refusal(release())).toMatchObject(storageAway);
    bringBack();

    // The release has been made by the time that its pieces are cleared away.
    isTimeToCut = (sent) => sent.toString('latin1', 0, 21) === 'DELETE /shop/uploads/';
    expect((await release()).version).toBe('2.0.0');
    bringBack();
    await expectDownload(studio.owner, id, file);
  });
});
