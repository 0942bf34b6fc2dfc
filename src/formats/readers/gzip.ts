import { constants, gunzipSync } from 'node:zlib';
import type { ReadLimits } from './limits';
import { damaged, tooLargeToParse } from './unreadable';

export function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gunzipIfNeeded(bytes: Buffer, { parsedBytes }: ReadLimits): Buffer {
  if (!isGzip(bytes)) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: parsedBytes, chunkSize: 1 << 18 });
  } catch (error) {
    if (error instanceof RangeError) throw tooLargeToParse(parsedBytes);
    throw damaged(`Its gzip data is ${zlibFault(error)}.`);
  }
}

/** What the first bytes of a gzip file expand to. Null if they are damaged. */
export function gunzipStart(head: Buffer): Buffer | null {
  try {
    return gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return null;
  }
}

export function zlibFault(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.includes('unexpected end') ? 'cut short' : `corrupt (${message})`;
}
