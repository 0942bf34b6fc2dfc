import { sql } from 'kysely';
import type { Findings } from '#contracts/inspection';
import type { Database } from '#platform/database/types';

/** What a release's files bring to a server. */
export type Traits = Pick<Findings, 'itemIds' | 'modelNumbers' | 'plugins'>;

/** Gives the traits of any of these releases. One whose files have not been read has none. */
export async function loadTraits(db: Database, releaseIds: string[]): Promise<(releaseId: string) => Traits> {
  const { rows } = await sql<Traits & { releaseId: string }>`
    select release_id, findings -> 'itemIds' as item_ids, findings -> 'modelNumbers' as model_numbers,
      findings -> 'plugins' as plugins
    from release_files join inspections using (storage_key)
    where release_id = any(${releaseIds}::text[])`.execute(db);
  return (releaseId) => {
    const files = rows.filter((row) => row.releaseId === releaseId);
    return {
      itemIds: files.flatMap((file) => file.itemIds),
      modelNumbers: files.flatMap((file) => file.modelNumbers),
      plugins: files.flatMap((file) => file.plugins),
    };
  };
}
