import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { FileChange } from '#contracts/updates';
import type { ContentChanges } from '#formats/changes/compare-contents';
import { compareListed } from '#formats/changes/compare-listed';
import { pairBy, withoutVersions } from '#formats/changes/pair-by-name';
import { extensionOf } from '#formats/readers/paths';
import { bufferSource } from '#formats/readers/source';
import { runReader } from '#modules/inspections';
import type { Context } from '#platform/context';
import type { StoredFile } from './release-files';

/** Longer lists would stall other requests, so a reader process compares them. */
const COMPARED_HERE_BYTES = 256 * 1024;

const nothingInside: ContentChanges = { entries: [], configs: [], omitted: { entries: 0, keys: 0 } };

/** Stored files never change, and comparing two large archives is too dear to repeat for each visitor. */
const compared = new LRUCache<string, ContentChanges>({
  maxSize: 8_000_000,
  sizeCalculation: (changes) => JSON.stringify(changes).length,
});

export async function compareFiles(
  context: Context,
  earlier: StoredFile[],
  later: StoredFile[],
): Promise<FileChange[]> {
  const pairs = pairBy(earlier, later, [
    ({ name }) => name,
    ({ name }) => withoutVersions(name),
    ({ name }) => extensionOf(name),
  ]);
  const changes: FileChange[] = [];
  for (const { before, after } of pairs) {
    if (!before) changes.push({ name: after.name, change: 'added', ...nothingInside });
    else if (!after) changes.push({ name: before.name, change: 'removed', ...nothingInside });
    else if (before.sha256 !== after.sha256) {
      changes.push({ name: after.name, change: 'changed', ...(await changesInside(context, before, after)) });
    }
  }
  return changes;
}

async function changesInside(context: Context, ...files: [StoredFile, StoredFile]): Promise<ContentChanges> {
  const keys = files.map(({ storageKey }) => storageKey);
  const known = compared.get(keys.join());
  if (known) return known;
  const rows = await context.db
    .selectFrom('inspections')
    .select([
      'storageKey',
      sql<string>`json_build_object('files', files, 'configs', configs)::text`.as('listed'),
    ])
    .where('storageKey', 'in', keys)
    .where('problem', 'is', null)
    .execute();
  const [before, after] = keys.map((key) => rows.find(({ storageKey }) => storageKey === key));
  if (!before || !after) return nothingInside;
  const source = bufferSource(Buffer.from(`[${before.listed},${after.listed}]`));
  const changes = await (source.size > COMPARED_HERE_BYTES
    ? runReader(context, 'compareListed', source, undefined)
    : compareListed(source));
  compared.set(keys.join(), changes);
  return changes;
}
