// One counter in the database tells every server when its cached pages are out of date. It is a
// sequence, so that counting takes no lock.
import { CompiledQuery } from 'kysely';
import type { Context } from '#platform/context';
import type { Database } from '#platform/database/types';

const read = CompiledQuery.raw('select last_value as version from pages_version');
const advance = CompiledQuery.raw("select nextval('pages_version')");

export async function readPagesVersion(db: Database): Promise<number> {
  return Number((await db.executeQuery<{ version: number }>(read)).rows[0]?.version);
}

/** After a change has committed. If this fails the change still stands, and the pages expire by themselves. */
export async function outdatePages({ db, log }: Context): Promise<void> {
  await db
    .executeQuery(advance)
    .catch((error: unknown) => log.warn({ err: error }, 'Cached pages were not outdated'));
}
