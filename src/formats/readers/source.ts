import { open, type FileHandle } from 'node:fs/promises';

/** Bytes that can be read in any order, so that a large file is never held whole. */
export interface Source {
  size: number;
  /** Gives fewer bytes only at the end. */
  read(offset: number, length: number): Promise<Buffer>;
  /** Where one request can bring a long stretch. `chunksOf` uses it. */
  stream?: (offset: number, length: number) => AsyncIterable<Buffer>;
}

export const BLOCK_BYTES = 1 << 20;
const BLOCKS_KEPT = 4;

export function bufferSource(bytes: Buffer): Source {
  return { size: bytes.length, read: async (offset, length) => bytes.subarray(offset, offset + length) };
}

export function fileSource(file: FileHandle, size: number): Source {
  return {
    size,
    async read(offset, length) {
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
      const { bytesRead } = await file.read(bytes, 0, bytes.length, offset);
      return bytes.subarray(0, bytesRead);
    },
  };
}

export async function withFileSource<Result>(
  path: string,
  work: (source: Source) => Promise<Result>,
): Promise<Result> {
  const file = await open(path);
  try {
    return await work(fileSource(file, (await file.stat()).size));
  } finally {
    await file.close();
  }
}

export function sliceOf(source: Source, start: number, size: number): Source {
  const { stream } = source;
  return {
    size,
    read: (offset, length) => source.read(start + offset, Math.max(0, Math.min(length, size - offset))),
    stream: stream && ((offset, length) => stream(start + offset, length)),
  };
}

/** Several sources, one after the other. Each is asked only for bytes that it has. */
export function joinedSource(parts: Source[]): Source {
  return {
    size: parts.reduce((sum, { size }) => sum + size, 0),
    async read(offset, length) {
      const chunks: Buffer[] = [];
      let partStart = 0;
      for (const part of parts) {
        const start = Math.max(0, offset - partStart);
        const end = Math.min(part.size, offset + length - partStart);
        if (start < end) chunks.push(await part.read(start, end - start));
        partStart += part.size;
      }
      return chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks);
    },
  };
}

/** Serves small reads from a few large ones, since each may be a request to remote storage. */
export function inBlocks(source: Source): Source {
  const blocks = new Map<number, Buffer>();
  async function block(index: number): Promise<Buffer> {
    const bytes = blocks.get(index) ?? (await source.read(index * BLOCK_BYTES, BLOCK_BYTES));
    blocks.delete(index);
    blocks.set(index, bytes);
    const [oldest] = blocks.keys();
    if (blocks.size > BLOCKS_KEPT && oldest !== undefined) blocks.delete(oldest);
    return bytes;
  }
  return {
    size: source.size,
    async read(offset, length) {
      if (length <= 0 || offset >= source.size) return Buffer.alloc(0);
      if (length > BLOCK_BYTES) return source.read(offset, length);
      const index = Math.floor(offset / BLOCK_BYTES);
      const start = offset % BLOCK_BYTES;
      const first = (await block(index)).subarray(start, start + length);
      if (first.length === length || offset + first.length >= source.size) return first;
      return Buffer.concat([first, (await block(index + 1)).subarray(0, length - first.length)]);
    },
  };
}
