import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CreateBucketCommand, DeleteObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { removeDirectory, temporaryDirectory } from './databases';
import { freePort } from './http';
import { findProgram, startProgram } from './programs';

// The SDK is pinned to a version that runs on Node 20, so its notice about later ones is noise.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const keys = { accessKeyId: 'blockyard', secretAccessKey: 'test-secret' };

/** SeaweedFS as an S3 service on loopback. `settings` name an empty bucket in it. */
export async function startSeaweed() {
  const weed = process.env.WEED_PATH ?? findProgram('weed');
  if (!weed) throw new Error('This needs SeaweedFS: put `weed` on the path, or set WEED_PATH.');
  const folder = await temporaryDirectory();
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }];
  const identities = [{ name: 'shop', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  await writeFile(join(folder, 's3.json'), JSON.stringify({ identities }));

  const s3Port = await freePort();
  const args = ['server', `-dir=${folder}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'];
  args.push('-master.volumeSizeLimitMB=512', '-volume.max=50', '-volume.preStopSeconds=0');
  args.push('-s3', `-s3.config=${join(folder, 's3.json')}`, `-s3.port=${s3Port}`, '-s3.port.iceberg=0');
  for (const port of ['master.port', 'volume.port', 'filer.port']) args.push(`-${port}=${await freePort()}`);
  for (const part of ['master', 'volume', 'filer', 's3']) args.push(`-${part}.port.grpc=${await freePort()}`);

  const endpoint = `http://127.0.0.1:${s3Port}`;
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    credentials: keys,
    forcePathStyle: true,
    maxAttempts: 1,
  });

  async function addBucket(Bucket: string) {
    await client.send(new CreateBucketCommand({ Bucket })).catch((error: Error) => {
      if (!error.name.startsWith('BucketAlready')) throw error;
    });
    // It answers before it can store.
    await client.send(new PutObjectCommand({ Bucket, Key: 'probe', Body: Buffer.alloc(4096) }));
    await client.send(new DeleteObjectCommand({ Bucket, Key: 'probe' }));
    return {
      S3_ENDPOINT: endpoint,
      S3_BUCKET: Bucket,
      S3_ACCESS_KEY_ID: keys.accessKeyId,
      S3_SECRET_ACCESS_KEY: keys.secretAccessKey,
    };
  }

  const program = await startProgram(weed, args, () => addBucket('shop').then(Boolean));
  return {
    settings: await addBucket('shop'),
    /** Gives the settings of another. */
    addBucket,
    async close() {
      await program.stop('SIGKILL');
      await removeDirectory(folder);
    },
  };
}
