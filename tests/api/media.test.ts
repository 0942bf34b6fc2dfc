import { Readable } from 'node:stream';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { storeMedia, storePicture } from '#modules/media';
import { refusal, send } from '../support/http';
import { makePicture } from '../support/pictures';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { LIMIT_IMAGE_PIXELS: '4000000', LIMIT_MEDIA_FILE_BYTES: '102400' } });

const pdf = (size: number) => Buffer.concat([Buffer.from('%PDF-1.7\n')], size);
const store = (bytes: Buffer) =>
  storeMedia(shop.context, Readable.from([bytes], { objectMode: false }), 'file');

test('a picture is served resized, upright and without its metadata', async () => {
  const photo = await sharp(await makePicture({ width: 1600, height: 800 }))
    .jpeg()
    .withMetadata({ orientation: 6 })
    .toBuffer();
  const { id, width, height } = await store(photo);
  expect([width, height]).toEqual([800, 1600]);

  const response = await send(shop, `/media/${id}/384.webp`);
  const served = await sharp(await response.arrayBuffer()).metadata();
  expect([served.format, served.width, served.height, served.exif]).toEqual(['webp', 384, 768, undefined]);
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect((await send(shop, `/media/${id}/file`)).status).toBe(404);
});

test('what is not a whole picture is refused with its field', async () => {
  const whole = await makePicture();
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  for (const bytes of [Buffer.alloc(0), Buffer.from('text'), svg, whole.subarray(0, whole.length / 2)]) {
    const error = await refusal(storePicture(shop.context, bytes, 'profilePic'));
    expect(error.fieldErrors.profilePic).toContain('not a picture');
  }
});

test('a file past a limit is refused with that limit', async () => {
  const picture = await refusal(store(await makePicture({ width: 2001, height: 2000 })));
  expect([picture.status, picture.message]).toEqual([413, expect.stringContaining('4 megapixels')]);
  const document = await refusal(store(pdf(102_401)));
  expect([document.status, document.message]).toEqual([413, expect.stringContaining('100 KiB')]);
});

test('a document is a download that cannot run as a page, and ranges of it can be read', async () => {
  const { url } = await store(pdf(5000));
  const range = (value: string) => send(shop, url, { headers: { range: value } });
  const part = await range('bytes=1-3');
  expect([part.status, await part.text(), part.headers.get('content-range')]).toEqual([
    206,
    'PDF',
    'bytes 1-3/5000',
  ]);
  expect(part.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(part.headers.get('content-security-policy')).toContain('sandbox');
  expect((await (await range('bytes=-9000')).arrayBuffer()).byteLength).toBe(5000);
  expect((await range('bytes=5000-')).status).toBe(416);
});

test('a page is not a gallery file', async () => {
  expect((await refusal(store(Buffer.from('<script>alert(1)</script>')))).fieldErrors).toHaveProperty('file');
});
