import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, opendir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { DAY } from '../clock';
import { nullIfMissing } from '../errors';
import type { Storage } from '../storage';
import { checkedKey, isKey } from './keys';
import { measure } from './measure';

const INCOMING = 'incoming';

export async function openDiskStorage(root: string): Promise<Storage> {
  const incoming = join(root, INCOMING);
  await mkdir(incoming, { recursive: true });
  await removeAbandoned(incoming);

  const pathOf = (key: string): string => join(root, checkedKey(key));

  return {
    async put(key, source) {
      const path = pathOf(key);
      const partial = join(incoming, randomUUID());
      const output = createWriteStream(partial, { flush: true });
      const closed = new Promise<void>((resolve) => output.once('close', resolve));
      try {
        const { bytes, measured } = measure(source);
        await pipeline(bytes, output);
        await mkdir(dirname(path), { recursive: true });
        await rename(partial, path);
        await syncDirectory(dirname(path));
        return measured();
      } catch (error) {
        // A source can fail before the file has been opened, which would then create it after its removal.
        await closed;
        await rm(partial, { force: true });
        throw error;
      }
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    size: (key) => stat(pathOf(key)).then(({ size }) => size, nullIfMissing),
    remove: (key) => rm(pathOf(key), { force: true }),
    keys: () => keysUnder(root, ''),
  };
}

async function* keysUnder(root: string, folder: string): AsyncGenerator<string> {
  for await (const entry of await opendir(join(root, folder))) {
    const key = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory() && key !== INCOMING) yield* keysUnder(root, key);
    else if (entry.isFile() && isKey(key)) yield key;
  }
}

/** A rename survives a power cut only once its directory is synced. Windows has no such call. */
export async function syncDirectory(path: string): Promise<void> {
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
