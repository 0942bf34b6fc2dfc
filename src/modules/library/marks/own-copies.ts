import { sql } from 'kysely';
import type { Release, ReleaseFile } from '#contracts/releases/releases';
import type { Context } from '#platform/context';
import type { Database } from '#platform/database/types';
import { hasCode } from '#platform/errors';
import { licenseFor } from '../edition-files';
import { ownedBy } from '../ownership';
import type { EntitlementRow } from '../tables';
import { isMarked, issueCopy, type Copy } from './issue-copy';

type Measured = Pick<ReleaseFile, 'sizeBytes' | 'sha256'>;

/** By file id, for those of these files that the member gets marked. All others are as they were uploaded. */
export async function findOwnCopies(
  context: Context,
  userId: string,
  files: { id: string }[],
): Promise<Map<string, Copy>> {
  return issueCopies(context, await findMarking(context.db, userId, files));
}

/** The license with which each file is marked for this member, by its id. */
async function findMarking(
  db: Database,
  userId: string,
  files: { id: string }[],
): Promise<Map<string, EntitlementRow>> {
  const licenses = new Map<string, EntitlementRow>();
  if (files.length === 0) return licenses;
  const marked = await db
    .selectFrom('releaseFiles')
    .innerJoin('releases', 'releases.id', 'releaseId')
    .select(['releaseFiles.id', 'variantIds', 'productId'])
    .where(sql<boolean>`release_files.id = any(${files.map(({ id }) => id)}::text[])`)
    .where('held', '=', false)
    .where(isMarked)
    .execute();
  const owned = await ownedBy(db, userId, [...new Set(marked.map(({ productId }) => productId))]);
  for (const file of marked) {
    const license = licenseFor(
      file,
      owned.filter(({ productId }) => productId === file.productId),
    );
    if (license) licenses.set(file.id, license);
  }
  return licenses;
}

async function issueCopies(
  context: Context,
  licenses: Map<string, EntitlementRow>,
): Promise<Map<string, Copy>> {
  const copies = new Map<string, Copy>();
  for (const [fileId, license] of licenses) copies.set(fileId, await issueCopy(context, license, fileId));
  return copies;
}

export function asOwned<File extends Measured & { id: string }>(
  file: File,
  copies: Map<string, Measured>,
): File {
  const { sizeBytes, sha256 } = copies.get(file.id) ?? file;
  return { ...file, sizeBytes, sha256 };
}

/**
 * The same releases, with the sizes and checksums of what this member downloads. If a copy cannot be measured since
 * storage is down, the marked files' checksums are empty, and the list still shows.
 */
export async function withOwnCopies(
  context: Context,
  userId: string,
  releases: Release[],
): Promise<Release[]> {
  const uploads = releases.flatMap(({ files }) => files);
  const licenses = await findMarking(context.db, userId, uploads);
  const copies = await issueCopies(context, licenses).catch((error: unknown) => {
    if (!hasCode(error, 'STORAGE_UNAVAILABLE')) throw error;
    const marked = uploads.filter(({ id }) => licenses.has(id));
    return new Map(marked.map(({ id, sizeBytes }) => [id, { sizeBytes, sha256: '' }]));
  });
  return releases.map((release) => {
    const files = release.files.map((file) => asOwned(file, copies));
    return { ...release, files, sha256: files[0]?.sha256 ?? '' };
  });
}
