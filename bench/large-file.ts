import { createCipheriv, createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { request } from 'undici';
import { logInToDemo } from '../tests/support/members';
import type { BenchShop } from './shop';
import { residentMiB, withPeakMemory } from './usage';

const MIB = 1024 * 1024;
const SIZE_MIB = 2048;
const BOUNDARY = 'large-file';

/** The memory that a release of the largest size adds to the server, on its way in and out. */
export async function measureLargeFile(shop: BenchShop): Promise<{ addedMiB: number; seconds: number }> {
  const { api, token } = await logInToDemo(shop, 'creator');
  const authorization = `Bearer ${token}`;
  const studioId = (await api('GET /api/me/studios')).items[0]?.id ?? '';
  const { product } = await api('POST /v1/products', {
    body: {
      product: { studioId, name: 'Large world', category: 'structures-maps', priceData: { price: 5 } },
    },
  });
  const [sent, received] = [createHash('sha256'), createHash('sha256')];

  function* form(): Generator<Buffer | string> {
    const fields = { version: '1.0.0', platforms: 'paper', gameVersions: '1.21.4' };
    const part = (name: string): string =>
      `--${BOUNDARY}\r\ncontent-disposition: form-data; name=${name}\r\n\r\n`;
    for (const [name, value] of Object.entries(fields)) yield `${part(`"${name}"`)}${value}\r\n`;
    yield part('"file"; filename="world.bin"');
    const noise = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
    for (let written = 0; written < SIZE_MIB; written += 1) {
      const chunk = noise.update(Buffer.alloc(MIB));
      sent.update(chunk);
      yield chunk;
    }
    yield `\r\n--${BOUNDARY}--\r\n`;
  }

  const [before, start] = [residentMiB(shop.pids[0]), performance.now()];
  const { peakMiB } = await withPeakMemory(shop.pids[0], async () => {
    const address = `${shop.url}/api/products/${product.id}`;
    const upload = await request(`${address}/releases`, {
      method: 'POST',
      headers: { authorization, 'content-type': `multipart/form-data; boundary=${BOUNDARY}` },
      body: Readable.from(form(), { objectMode: false }),
    });
    const reply = await upload.body.text();
    if (upload.statusCode !== 200) throw new Error(`The upload failed: ${reply}`);
    const download = await request(`${address}/download`, { headers: { authorization } });
    for await (const chunk of download.body) received.update(chunk as Buffer);
    return {};
  });
  if (sent.digest('hex') !== received.digest('hex')) throw new Error('The download differs from the upload.');
  return { addedMiB: peakMiB - before, seconds: (performance.now() - start) / 1000 };
}
