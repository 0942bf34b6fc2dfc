import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { OperatorError } from '#platform/errors';
import type { ServerFolder } from './server-folder';

export const OWN_FOLDER = '.blockyard';
const RECORD = `${OWN_FOLDER}/sync.json`;

const recordSchema = z.object({
  serverId: z.string().nullable(),
  /** By product id. `files` has the checksum of each file as it was shipped, which shows an owner's edits. */
  products: z.record(
    z.string(),
    z.object({ name: z.string(), version: z.string(), files: z.record(z.string(), z.string()) }),
  ),
});
export type SyncRecord = z.output<typeof recordSchema>;

export async function readRecord(folder: ServerFolder): Promise<SyncRecord> {
  const bytes = await folder.read(RECORD);
  if (!bytes) return { serverId: null, products: {} };
  try {
    return recordSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    throw new OperatorError(
      `${RECORD} is damaged. Delete it and sync again; none of your files will be lost.`,
    );
  }
}

export async function saveRecord(folder: ServerFolder, record: SyncRecord): Promise<void> {
  const draft = await folder.locate(`${RECORD}.${process.pid}.part`);
  await mkdir(dirname(draft), { recursive: true });
  await writeFile(draft, `${JSON.stringify(record, null, 2)}\n`, { flush: true });
  await folder.moveIn(draft, RECORD);
}
