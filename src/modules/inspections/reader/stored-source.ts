import type { Source } from '#formats/readers/source';
import type { Storage } from '#platform/storage';

/** A stored file, or the parts of a resumable upload in order, read by ranges. */
export async function storedSource(storage: Storage, ...keys: string[]): Promise<Source> {
  const parts: { key: string; start: number; end: number }[] = [];
  let size = 0;
  for (const key of keys) {
    const partSize = await storage.size(key);
    if (partSize === null) throw new Error(`${key} is not in storage.`);
    parts.push({ key, start: size, end: size + partSize });
    size += partSize;
  }

  return {
    size,
    async read(offset, length) {
      const chunks: Uint8Array[] = [];
      for (const part of parts) {
        const start = Math.max(offset, part.start) - part.start;
        const end = Math.min(offset + length, part.end) - part.start - 1;
        if (start > end) continue;
        for await (const chunk of await storage.read(part.key, { start, end })) chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    },
  };
}
