import { inspect } from '#formats/readers/inspect';
import type { ReadLimits } from '#formats/readers/limits';
import type { Source } from '#formats/readers/source';
import { toRecord, type InspectionRecord } from './to-record';

/** Runs in a reader process. */
export async function readRecord(
  source: Source,
  fileName: string,
  limits: ReadLimits,
): Promise<InspectionRecord> {
  return toRecord(await inspect(source, fileName, limits));
}
