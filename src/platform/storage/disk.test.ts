import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { openDiskStorage } from './disk';

test('a source that fails before its first byte leaves no file', async () => {
  const root = await mkdtemp(join(tmpdir(), 'blockyard-disk-'));
  onTestFinished(() => rm(root, { recursive: true }));
  const storage = await openDiskStorage(root);
  // Side by side, so that the file system's threads overtake each other.
  const senders = Array.from({ length: 4 }, async () => {
    for (let n = 0; n < 500; n++) {
      const source = new Readable({ read: () => source.destroy(new Error('Cut off')) });
      await expect(storage.put('releases/cut', source)).rejects.toThrow('Cut off');
    }
  });
  await Promise.all(senders);
  expect(await readdir(root, { recursive: true })).toEqual(['incoming']);
});
