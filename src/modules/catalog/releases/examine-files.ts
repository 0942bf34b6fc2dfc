import type { HoldReason } from '#contracts/release-holds';
import {
  inspectToRecord,
  RefusedFile,
  scanFile,
  storedSource,
  type InspectionRecord,
} from '#modules/inspections';
import type { Context } from '#platform/context';
import type { StagedFile } from './stage-files';

const PROGRAMS_NAMED = 5;

export interface ExaminedFile {
  file: StagedFile;
  /** Null if the reader failed through no fault of the file. */
  record: InspectionRecord | null;
  /** Why its content must wait for a moderator. */
  reasons: HoldReason[];
}

/** Reads and scans stored files. A failure of the shop's own neither loses a file nor lets it through. */
export async function examineFiles(context: Context, files: StagedFile[]): Promise<ExaminedFile[]> {
  const examined: ExaminedFile[] = [];
  for (const file of files) {
    const record = await read(context, file);
    examined.push({
      file,
      record,
      reasons: [...contentReasons(file, record), ...(await scan(context, file))],
    });
  }
  return examined;
}

async function read(context: Context, { storageKey, name }: StagedFile): Promise<InspectionRecord | null> {
  try {
    return await inspectToRecord(context, await storedSource(context.storage, storageKey), name);
  } catch (error) {
    if (error instanceof RefusedFile) throw error;
    context.log.error({ err: error, storageKey }, 'An upload could not be inspected');
    return null;
  }
}

function contentReasons({ name }: StagedFile, record: InspectionRecord | null): HoldReason[] {
  if (!record)
    return [{ kind: 'unchecked', message: `${name} has not been read yet: the shop's reader failed.` }];
  const { programs } = record.findings;
  const messages = programs
    .slice(0, PROGRAMS_NAMED)
    .map(({ path, description }) =>
      path ? `${name} holds ${description}: ${path}` : `${name} is ${description}.`,
    );
  if (programs.length > PROGRAMS_NAMED) messages.push(`${name} holds ${programs.length} programs in all.`);
  return messages.map((message) => ({ kind: 'program', message }));
}

async function scan(context: Context, { storageKey, name }: StagedFile): Promise<HoldReason[]> {
  try {
    const threat = await scanFile(context, storageKey);
    return threat ? [{ kind: 'virus', message: `The virus scanner found ${threat} in ${name}.` }] : [];
  } catch (error) {
    context.log.warn({ err: error, storageKey }, 'An upload could not be scanned');
    return [
      { kind: 'unchecked', message: `${name} has not been scanned yet: the virus scanner gave no verdict.` },
    ];
  }
}
