import { sql } from 'kysely';
import type { TreeEntry, TreeQuery } from '#contracts/file-reports';
import type { Page } from '#contracts/paging';
import type { Database } from '#platform/database/types';
import { notFound } from '#platform/errors';

/** A file that is no archive has an empty top folder. The caller checks the right to see it. */
export async function readFolder(
  db: Database,
  storageKey: string,
  { folder, limit, offset }: TreeQuery,
): Promise<Page<TreeEntry>> {
  const page = await db
    .selectFrom('inspectionFolders')
    .select([
      sql<number>`jsonb_array_length(entries)`.as('total'),
      sql<TreeEntry[]>`to_jsonb(array(
        select jsonb_array_elements(entries) limit ${limit} offset ${offset}))`.as('items'),
    ])
    .where('storageKey', '=', storageKey)
    .where('folder', '=', folder)
    .executeTakeFirst();
  if (!page && folder > 0) throw notFound('Folder');
  return page ?? { items: [], total: 0 };
}
