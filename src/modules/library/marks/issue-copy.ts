import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { ArchivedFile } from '#contracts/inspections/inspection';
import { markFile } from '#formats/marking/mark-file';
import { inBlocks, type Source } from '#formats/readers/source';
import type { Stencil } from '#formats/readers/stencil';
import { storedSource } from '#modules/inspections';
import type { Context } from '#platform/context';
import { toJson, type Database } from '#platform/database/types';
import { fileKeyOf } from '../keys/file-key';
import type { EntitlementRow, MarkedCopyRow } from '../tables';
import { chooseMarks } from './choose-marks';
import { onceAtATime } from './once-at-a-time';

export type Copy = Omit<MarkedCopyRow, 'changedEntries'> & { secret: string };

/** Of a row of `release_files`. */
export const isMarked = sql<boolean>`exists (select from inspections
  where inspections.storage_key = release_files.storage_key and stencil is not null)`;

const recording = onceAtATime();

/** A license's copy of a marked file. The first call fixes its values for good, and reads the file to measure it. */
export async function issueCopy(context: Context, license: EntitlementRow, fileId: string): Promise<Copy> {
  const fileKey = fileKeyOf(license);
  const found = context.db
    .selectFrom('markedCopies')
    .innerJoin('licenseMarks', 'licenseMarks.id', 'markId')
    .select([
      'markId',
      'releaseFileId',
      'fileKey',
      'filled',
      'secret',
      'sizeBytes',
      'sha256',
      'sha1',
      'sha512',
    ])
    .where('userId', '=', license.userId)
    .where('entitlementId', '=', license.id)
    .where('releaseFileId', '=', fileId)
    .where('fileKey', 'in', ['', fileKey]);
  const copy = await found.executeTakeFirst();
  if (copy) return copy;
  await recording(`${fileKey} ${fileId}`, () => recordCopy(context, license, fileId));
  return found.executeTakeFirstOrThrow();
}

export async function* bytesOfCopy(
  context: Context,
  { releaseFileId, filled, secret }: Copy,
): AsyncGenerator<Buffer> {
  const { source, stencil } = await openUpload(context, releaseFileId);
  yield* markFile(source, stencil, { values: filled, secret });
}

/** The entries of an archive that differ from the upload's. */
export async function changedEntriesOf(
  db: Database,
  { markId, releaseFileId, fileKey }: Copy,
): Promise<ArchivedFile[]> {
  const { changedEntries } = await db
    .selectFrom('markedCopies')
    .select('changedEntries')
    .where((eb) => eb.and({ markId, releaseFileId, fileKey }))
    .executeTakeFirstOrThrow();
  return changedEntries;
}

/** Of two servers that do this at once, the first to write decides. */
async function recordCopy(context: Context, license: EntitlementRow, fileId: string): Promise<void> {
  const { mark, values } = await chooseMarks(context, license, fileId);
  const { source, stencil, names } = await openUpload(context, fileId);
  const filled = Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
  const hashes = { sha256: createHash('sha256'), sha1: createHash('sha1'), sha512: createHash('sha512') };
  const changed: ArchivedFile[] = [];
  let sizeBytes = 0;
  for await (const chunk of markFile(source, stencil, { values: filled, secret: mark.secret }, changed)) {
    for (const hash of Object.values(hashes)) hash.update(chunk);
    sizeBytes += chunk.length;
  }
  await context.db
    .insertInto('markedCopies')
    .values({
      markId: mark.id,
      releaseFileId: fileId,
      fileKey: filled.LICENSE ?? '',
      filled: toJson(filled),
      sizeBytes,
      sha256: hashes.sha256.digest('hex'),
      sha1: hashes.sha1.digest('hex'),
      sha512: hashes.sha512.digest('hex'),
      changedEntries: sql<ArchivedFile[]>`${JSON.stringify(changed)}::text::json`,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function openUpload(
  { db, storage }: Context,
  fileId: string,
): Promise<{ source: Source; stencil: Stencil; names: string[] }> {
  const { storageKey, stencil, names } = await db
    .selectFrom('releaseFiles')
    .innerJoin('inspections', 'inspections.storageKey', 'releaseFiles.storageKey')
    .select(['releaseFiles.storageKey', 'stencil'])
    .select(sql<string[]>`coalesce(findings -> 'placeholders' -> 'filled', '[]')`.as('names'))
    .where('id', '=', fileId)
    .executeTakeFirstOrThrow();
  if (!stencil) throw new Error(`${fileId} has nothing to mark.`);
  // Marking never waits for a visitor, so it can keep a request to storage open.
  async function* stream(start: number, length: number): AsyncGenerator<Buffer> {
    yield* await storage.read(storageKey, { start, end: start + length - 1 });
  }
  return { source: { ...inBlocks(await storedSource(storage, storageKey)), stream }, stencil, names };
}
