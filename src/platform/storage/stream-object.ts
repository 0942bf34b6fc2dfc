import { Readable } from 'node:stream';
import { PutObjectCommand, type S3Client } from '@aws-sdk/client-s3';

/** The lowest limit among S3 services. */
export const MOST_IN_ONE_REQUEST = 5e9;

/** Sends bytes of a known size as they come, where an upload in parts would hold and copy each part. */
export async function streamObject(
  client: S3Client,
  object: { Bucket: string; Key: string },
  bytes: AsyncIterable<Uint8Array>,
  sizeBytes: number,
): Promise<void> {
  const failure = new AbortController();
  const body = Readable.from(endingLast(bytes, sizeBytes), { objectMode: false });
  body.on('error', () => failure.abort());
  const command = new PutObjectCommand({ ...object, Body: body, ContentLength: sizeBytes });
  await client.send(command, { abortSignal: failure.signal }).finally(() => body.destroy());
}

/** The last byte makes the object, so it waits until the source has ended well. */
async function* endingLast(bytes: AsyncIterable<Uint8Array>, sizeBytes: number): AsyncGenerator<Uint8Array> {
  let left = sizeBytes;
  let last: Uint8Array | undefined;
  for await (const chunk of bytes) {
    left -= chunk.length;
    if (left > 0) yield chunk;
    else last ??= chunk;
  }
  if (!last || left !== 0) throw new Error(`The file does not have the stated ${sizeBytes} bytes.`);
  yield last;
}
