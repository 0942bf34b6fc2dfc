import { PassThrough, type Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  HeadObjectCommand,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import type { Logger } from 'pino';
import type { ApiError } from '#contracts/api-error';
import type { S3Config } from '../config/services';
import { brokenRule, OperatorError } from '../errors';
import type { Storage } from '../storage';
import { keepsRemovedFiles } from './bucket-versions';
import { checkedKey, isKey } from './keys';
import { measure } from './measure';
import { MOST_IN_ONE_REQUEST, streamObject } from './stream-object';

const LINK_SECONDS = 300;
/** One part is sent at a time, to save memory. S3 takes 10,000, which makes 48 GiB. */
const parts = { partSize: 5 * 1024 * 1024, queueSize: 1 };

export async function openS3Storage(config: S3Config, log: Logger): Promise<Storage> {
  // The SDK is pinned to a version that runs on Node 20, and its notice about later ones is no JSON log line.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const client = connect(config, config.endpoint);
  const signer = connect(config, config.publicEndpoint ?? config.endpoint);
  await checkBucket(client, config.bucket);
  const objectAt = (key: string): { Bucket: string; Key: string } => ({
    Bucket: config.bucket,
    Key: checkedKey(key),
  });

  function unavailable(error: unknown): ApiError {
    log.error({ err: error }, 'S3 failed');
    return brokenRule(
      'STORAGE_UNAVAILABLE',
      "The shop's file storage is not answering. Try again in a minute.",
      {
        status: 503,
        data: { retryAfterSeconds: 30 },
      },
    );
  }

  function explain(error: unknown): never {
    throw statusOf(error) === 404 ? error : unavailable(error);
  }

  /** The same bytes, with a connection that breaks half way told as an outage. */
  function explained(body: Readable): Readable {
    const bytes = new PassThrough();
    body.on('error', (error) => bytes.destroyed || bytes.destroy(unavailable(error)));
    // Its reader may not have begun yet, and finds the error when it does.
    bytes.on('error', () => undefined).on('close', () => body.destroy());
    return body.pipe(bytes);
  }

  const head = (key: string): Promise<{ ContentLength?: number }> =>
    client.send(new HeadObjectCommand(objectAt(key))).catch(explain);

  return {
    async put(key, source, sizeBytes = 0) {
      const { bytes, measured } = measure(source);
      const isStreamed = sizeBytes > parts.partSize && sizeBytes <= MOST_IN_ONE_REQUEST;
      const sent = isStreamed
        ? streamObject(client, objectAt(key), bytes, sizeBytes)
        : new Upload({ client, ...parts, params: { ...objectAt(key), Body: bytes } }).done();
      await sent.catch((error: unknown) => {
        const sourceError = bytes.errored;
        bytes.destroy();
        if (sourceError && sourceError.name !== 'AbortError') throw sourceError;
        throw unavailable(error);
      });
      return measured();
    },
    async read(key, range) {
      const command = new GetObjectCommand({
        ...objectAt(key),
        Range: range && `bytes=${range.start}-${range.end}`,
      });
      return explained((await client.send(command).catch(explain)).Body as Readable);
    },
    size: (key) =>
      head(key).then(
        ({ ContentLength = 0 }) => ContentLength,
        (error: Error) => (statusOf(error) === 404 ? null : Promise.reject(error)),
      ),
    async remove(key) {
      await client.send(new DeleteObjectCommand(objectAt(key))).catch(explain);
    },
    async *keys() {
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket: config.bucket })) {
        yield* Contents.map(({ Key = '' }) => Key).filter(isKey);
      }
    },
    keepsRemovedFiles: () => keepsRemovedFiles(client, config.bucket),
    async signLink(key, { contentType, contentDisposition }) {
      // Asked first, so that an outage gets the shop's own message rather than a dead link.
      await head(key);
      const command = new GetObjectCommand({
        ...objectAt(key),
        ResponseContentType: contentType,
        ResponseContentDisposition: contentDisposition,
      });
      return getSignedUrl(signer, command, { expiresIn: LINK_SECONDS });
    },
  };
}

function connect({ region, credentials, forcePathStyle }: S3Config, endpoint?: string): S3Client {
  return new S3Client({
    region,
    credentials,
    endpoint,
    forcePathStyle,
    // Many S3 services refuse the checksum trailers that the SDK would add by itself.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 5000,
      socketTimeout: 60_000,
      // A viewer's video holds a socket for as long as it plays.
      httpAgent: { maxSockets: 500 },
      httpsAgent: { maxSockets: 500 },
    },
  });
}

async function checkBucket(client: S3Client, bucket: string): Promise<void> {
  await client.send(new HeadBucketCommand({ Bucket: bucket })).catch((error: Error & { code?: string }) => {
    const status = statusOf(error);
    if (status === 404) throw new OperatorError(`S3_BUCKET: there is no bucket named ${bucket}.`);
    if (status === 301 || status === 400)
      throw new OperatorError(`S3_REGION: the bucket ${bucket} is in another region.`);
    if (status === 401 || status === 403) {
      throw new OperatorError(
        `S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY: these keys may not use the bucket ${bucket}.`,
      );
    }
    throw new OperatorError(`S3_ENDPOINT: the storage did not answer (${error.message || error.code}).`);
  });
}

function statusOf(error: unknown): number | undefined {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}
