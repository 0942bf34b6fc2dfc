import { createReadStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { extract } from 'tar-stream';

export interface Entry {
  name: string;
  sizeBytes: number;
  /** How far into the archive it ends. */
  endsAt: number;
  bytes: AsyncIterable<Uint8Array>;
}

/** What is left unread of an entry is skipped. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const archive = extract();
  // A failure reaches the reader through the entries.
  pipeline(createReadStream(path), archive as unknown as Writable).catch(() => undefined);
  for await (const entry of archive) {
    const { name, size } = entry.header;
    yield { name, sizeBytes: size, endsAt: entry.offset + size, bytes: entry as AsyncIterable<Uint8Array> };
    entry.resume();
  }
}
