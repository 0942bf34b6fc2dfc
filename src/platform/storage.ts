import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { DAY } from './clock';
import { hasCode } from './errors';

export interface StoredFile {
  sizeBytes: number;
  sha256: string;
}

/** Both ends are included, as in an HTTP range. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Keys are made by the server from ids, such as `releases/rfl_…`, and never from what a user typed. */
export interface Storage {
  /** All or nothing: if the source fails, no file has this key. On return the bytes are on the disk. */
  put(key: string, source: AsyncIterable<Uint8Array> | Uint8Array): Promise<StoredFile>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** Null if there is no such file. */
  size(key: string): Promise<number | null>;
  remove(key: string): Promise<void>;
}

export async function openDiskStorage(root: string): Promise<Storage> {
  const incoming = join(root, 'incoming');
  await mkdir(incoming, { recursive: true });
  await removeAbandoned(incoming);

  function pathOf(key: string): string {
    if (!/^[\w-][\w.-]*(\/[\w-][\w.-]*)+$/.test(key)) throw new Error(`Not a storage key: ${key}`);
    return join(root, key);
  }

  return {
    async put(key, source) {
      const path = pathOf(key);
      const partial = join(incoming, randomUUID());
      try {
        const stored = await writeMeasured(partial, source instanceof Uint8Array ? [source] : source);
        await mkdir(dirname(path), { recursive: true });
        await rename(partial, path);
        await syncDirectory(dirname(path));
        return stored;
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    size: (key) => stat(pathOf(key)).then(({ size }) => size, nullIfMissing),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}

async function writeMeasured(
  path: string,
  source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<StoredFile> {
  const hash = createHash('sha256');
  let sizeBytes = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of source) {
      hash.update(chunk);
      sizeBytes += chunk.length;
      yield chunk;
    }
  }
  await pipeline(Readable.from(measured(), { objectMode: false }), createWriteStream(path, { flush: true }));
  return { sizeBytes, sha256: hash.digest('hex') };
}

/** A rename survives a power cut only once its directory is synced. Windows has no such call. */
async function syncDirectory(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const directory = await open(path);
  await directory.sync().finally(() => directory.close());
}

/** What a killed process left half written. Newer files may belong to another running process. */
async function removeAbandoned(directory: string): Promise<void> {
  for (const name of await readdir(directory)) {
    const info = await stat(join(directory, name)).catch(nullIfMissing);
    if (info && Date.now() - info.mtimeMs > DAY) await rm(join(directory, name), { force: true });
  }
}

function nullIfMissing(error: unknown): null {
  if (hasCode(error, 'ENOENT')) return null;
  throw error;
}
