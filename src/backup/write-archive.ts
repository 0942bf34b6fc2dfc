import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { pack } from 'tar-stream';
import { measure } from '#platform/storage/measure';
import { checksumLine, END, entryNames } from './format';

const ENTRIES_PER_CHECKSUM_LIST = 1000;

export type Content = Uint8Array | { sizeBytes: number; bytes: AsyncIterable<Uint8Array> };
export type AddEntry = (name: string, content: Content) => Promise<void>;

/** Writes what `fill` adds, one entry at a time, with the checksums and the closing entry. */
export async function writeArchive(output: Writable, fill: (add: AddEntry) => Promise<void>): Promise<void> {
  const archive = pack();
  let checksums: string[] = [];
  let lists = 0;
  let entries = 0;

  async function write(name: string, content: Content): Promise<string> {
    const isWhole = content instanceof Uint8Array;
    const { bytes, measured } = measure(isWhole ? content : content.bytes);
    const entry = archive.entry({ name, size: isWhole ? content.length : content.sizeBytes, mode: 0o600 });
    await pipeline(bytes, entry as unknown as Writable);
    return measured().sha256;
  }

  async function writeChecksums(): Promise<void> {
    await write(entryNames.checksums((lists += 1)), Buffer.from(`${checksums.join('\n')}\n`));
    checksums = [];
  }

  async function add(name: string, content: Content): Promise<void> {
    if (checksums.length === ENTRIES_PER_CHECKSUM_LIST) await writeChecksums();
    checksums.push(checksumLine(await write(name, content), name));
    entries += 1;
  }

  // If one side fails so does the other, and the first failure is the cause.
  const failures: unknown[] = [];
  const written = pipeline(Readable.from(archive), output).catch((error: unknown) => {
    failures.push(error);
    archive.destroy();
  });
  output.once('error', (error) => failures.push(error));
  try {
    await fill(add);
    await writeChecksums();
    await write(END, Buffer.from(JSON.stringify({ entries })));
    archive.finalize();
  } catch (error) {
    failures.push(error);
    archive.destroy();
    output.destroy();
  }
  await written;
  if (failures.length > 0) throw failures[0];
}
