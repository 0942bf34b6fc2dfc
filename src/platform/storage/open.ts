import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Config } from '../config';
import type { Storage } from '../storage';
import { openDiskStorage } from './disk';

export async function openStorage(
  { s3, dataDir }: Pick<Config, 's3' | 'dataDir'>,
  log: Logger,
): Promise<Storage> {
  if (!s3) return openDiskStorage(join(dataDir, 'files'));
  // The SDK is large, so only a shop that uses it loads it.
  return (await import('./s3')).openS3Storage(s3, log);
}
