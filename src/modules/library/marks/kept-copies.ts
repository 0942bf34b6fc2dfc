import { sql } from 'kysely';
import { after, DAY, MINUTE } from '#platform/clock';
import type { Context } from '#platform/context';
import { CACHE_FOLDER } from '#platform/storage/keys';
import { measure } from '#platform/storage/measure';
import { bytesOfCopy, type Copy } from './issue-copy';
import { onceAtATime } from './once-at-a-time';

/** Long enough to open the file, or to follow a redirect to it. */
const SAFE_FOR = MINUTE;
const KEPT_FOR = 7 * DAY;

const storing = onceAtATime();
const keyOf = (sha256: string): string => `${CACHE_FOLDER}marked/${sha256}`;

/** Gives the copy's key in storage, having made it again if it is not there. */
export async function keepCopy(context: Context, copy: Copy): Promise<string> {
  const { storage } = context;
  const key = keyOf(copy.sha256);
  await storing(key, async () => {
    // The row comes first, so that a crash leaves no file without one.
    await noteUse(context, copy);
    if ((await storage.size(key)) !== null) return;
    await evictCopies(context);
    await storage.put(key, checked(bytesOfCopy(context, copy), copy), copy.sizeBytes);
    await noteUse(context, copy);
  });
  return key;
}

/** Removes the copies that have gone unused for a week, and the least recently used past the limit. */
export async function evictCopies({ db, storage, clock, config }: Context): Promise<void> {
  const safeSince = after(clock.now(), -SAFE_FOR);
  const { rows } = await sql<{ sha256: string }>`
    select sha256
    from (select *, sum(size_bytes) over (order by used_at desc, sha256) as total from kept_copies) kept
    where used_at < ${after(clock.now(), -KEPT_FOR)}
      or total > ${config.limits.markedCopiesBytes} and used_at < ${safeSince}`.execute(db);
  for (const { sha256 } of rows) {
    await storage.remove(keyOf(sha256));
    await db.deleteFrom('keptCopies').where('sha256', '=', sha256).where('usedAt', '<', safeSince).execute();
  }
}

async function noteUse({ db, clock }: Context, { sha256, sizeBytes }: Copy): Promise<void> {
  const usedAt = clock.now();
  await db
    .insertInto('keptCopies')
    .values({ sha256, sizeBytes, usedAt })
    .onConflict((conflict) => conflict.column('sha256').doUpdateSet({ usedAt }))
    .execute();
}

/** Fails before its end, so that storage never holds other bytes under the owner's checksum. */
async function* checked(
  chunks: AsyncIterable<Buffer>,
  { sha256, releaseFileId }: Copy,
): AsyncGenerator<Buffer> {
  const { bytes, measured } = measure(chunks);
  yield* bytes;
  if (measured().sha256 !== sha256) throw new Error(`The stored file ${releaseFileId} is damaged.`);
}
