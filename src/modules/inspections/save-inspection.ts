import { sql } from 'kysely';
import type { ArchivedFile, Config, Content } from '#contracts/inspection';
import type { Step } from '#platform/context';
import { toJson } from '#platform/database/types';
import type { InspectionRecord } from './record/to-record';

/** A stored file never changes, so its first inspection stands. Answers whether this was the first. */
export async function saveInspection(
  { tx, clock }: Step,
  storageKey: string,
  { kind, facts, warnings, findings, overview, json }: InspectionRecord,
  problem: string | null = null,
): Promise<boolean> {
  const saved = await tx
    .insertInto('inspections')
    .values({
      storageKey,
      problem,
      kind,
      facts: toJson(facts),
      warnings: toJson(warnings),
      findings: toJson(findings),
      overview: toJson(overview),
      contents: sql<Content[]>`${json.contents}::text::jsonb`,
      files: sql<ArchivedFile[]>`${json.files}::text::json`,
      configs: sql<Config[]>`${json.configs}::text::json`,
      inspectedAt: clock.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('storageKey')
    .executeTakeFirst();
  if (!saved) return false;
  await sql`
    insert into inspection_folders (storage_key, folder, entries)
    select ${storageKey}, place - 1, entries::jsonb
    from json_array_elements(${json.folders}::text::json) with ordinality as folders (entries, place)
  `.execute(tx);
  return true;
}

export async function forgetInspections({ tx }: Step, storageKeys: string[]): Promise<void> {
  await tx.deleteFrom('inspections').where('storageKey', 'in', storageKeys).execute();
}
