import { LRUCache } from 'lru-cache';
import type { FileChange } from '#contracts/updates';
import { compareContents, type ContentChanges } from '#formats/changes/compare-contents';
import { pairBy, withoutVersions } from '#formats/changes/pair-by-name';
import { extensionOf } from '#formats/readers/paths';
import type { Database } from '#platform/database/types';
import type { StoredFile } from './release-files';

const nothingInside: ContentChanges = { entries: [], configs: [], omitted: { entries: 0, keys: 0 } };

/** Stored files never change, and comparing two large archives is too dear to repeat for each visitor. */
const compared = new LRUCache<string, ContentChanges>({
  maxSize: 8_000_000,
  sizeCalculation: (changes) => JSON.stringify(changes).length,
});

export async function compareFiles(
  db: Database,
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
      changes.push({ name: after.name, change: 'changed', ...(await changesInside(db, before, after)) });
    }
  }
  return changes;
}

async function changesInside(db: Database, ...files: [StoredFile, StoredFile]): Promise<ContentChanges> {
  const keys = files.map(({ storageKey }) => storageKey);
  const known = compared.get(keys.join());
  if (known) return known;
  const rows = await db
    .selectFrom('inspections')
    .select(['storageKey', 'files', 'configs'])
    .where('storageKey', 'in', keys)
    .where('problem', 'is', null)
    .execute();
  const [before, after] = keys.map((key) => rows.find(({ storageKey }) => storageKey === key));
  if (!before || !after) return nothingInside;
  const changes = compareContents(before, after);
  compared.set(keys.join(), changes);
  return changes;
}
