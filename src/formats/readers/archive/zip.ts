import { pipeline, Readable } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { zlibFault } from '../gzip';
import type { ReadLimits } from '../limits';
import { extensionOf } from '../paths';
import { BLOCK_BYTES, bufferSource, inBlocks, sliceOf, type Source } from '../source';
import { damaged, pastLimit, tooLargeToParse, type UnreadableFile } from '../unreadable';
import type { ArchiveEntry, OpenedArchive } from './entry';
import { nameDecoder, tidyPath } from './entry-names';
import { readZipIndex, type IndexEntry } from './zip-index';

const STORED = 0;
const DEFLATED = 8;
export const LOCAL_HEADER = { bytes: 30, signature: 0x04034b50 };
const CHUNK_BYTES = 1 << 18;
const ENCRYPTED_FLAG = 1;
/** What nothing deflates to, and the most that Deflate can expand. */
const EMPTY_BYTES = 2;
const MOST_INFLATION = 1032;
/** For an entry that understates its size. Real files stay far below this. */
const MOST_UNSTATED_INFLATION = 100;
/** Pack optimizers let equal files share their bytes, and so do bombs. */
const MOST_SHARING = 4;

export function startsAsZip(head: Buffer): boolean {
  return /^504b(0304|0506|0708)/.test(head.toString('hex', 0, 4));
}

/** A file in a zip. Like the game, it trusts neither the stated size nor the checksum, which protected packs falsify. */
export class ZipEntry implements ArchiveEntry {
  size: number;
  failsChecksum = false;
  readonly crc32: number;
  readonly isLink: boolean;
  readonly obstacle: string | null = null;
  readonly isStored: boolean;
  readonly headerOffset: number;
  readonly packedSize: number;

  constructor(
    readonly path: string,
    entry: IndexEntry,
    private readonly archive: Source,
  ) {
    this.crc32 = entry.crc32;
    this.isLink = entry.externalFileAttributes >>> 28 === 0xa;
    this.isStored = entry.compressionMethod === STORED;
    this.headerOffset = entry.relativeOffsetOfLocalHeader;
    this.packedSize = entry.compressedSize;
    const isPossible = !this.isStored && entry.uncompressedSize <= entry.compressedSize * MOST_INFLATION;
    const isUnpackable = this.isStored || entry.compressionMethod === DEFLATED;
    this.size = isPossible || !isUnpackable ? entry.uncompressedSize : entry.compressedSize;
    if (entry.generalPurposeBitFlag & ENCRYPTED_FLAG) this.obstacle = 'has a password';
    else if (!isUnpackable) {
      this.obstacle = `is compressed by a method other than Deflate (${entry.compressionMethod})`;
    }
  }

  async bytes({ parsedBytes }: ReadLimits): Promise<Buffer> {
    if (this.size > parsedBytes) throw tooLargeToParse(parsedBytes);
    const packed = await this.packed();
    if (packed.size > parsedBytes * 1.01 + 1024) throw tooLargeToParse(parsedBytes);
    const raw = await packed.read(0, packed.size);
    const bytes = this.isStored || raw.length === 0 ? raw : this.inflate(raw, parsedBytes);
    this.record(bytes.length, crc32(bytes));
    return bytes;
  }

  async *chunks(): AsyncGenerator<Buffer> {
    const raw = chunksOf(await this.packed());
    let size = 0;
    let checksum = 0;
    for await (const chunk of this.isStored || this.packedSize === 0 ? raw : inflating(raw)) {
      size += chunk.length;
      if (size > this.mostBytes) throw largerThanDeclared();
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    this.record(size, checksum);
  }

  /** For an archive within an archive. One that is stored as it is needs no memory. */
  async source(limits: ReadLimits): Promise<Source> {
    return this.isStored ? this.packed() : bufferSource(await this.bytes(limits));
  }

  private get mostBytes(): number {
    return Math.max(this.size, this.packedSize * MOST_UNSTATED_INFLATION);
  }

  private async packed(): Promise<Source> {
    if (this.obstacle) throw damaged(`It ${this.obstacle}.`);
    const { archive, headerOffset, packedSize } = this;
    const header = await archive.read(Math.min(headerOffset, archive.size), LOCAL_HEADER.bytes);
    if (header.length < LOCAL_HEADER.bytes || header.readUInt32LE() !== LOCAL_HEADER.signature) {
      throw damaged("It is not where the archive's index says.");
    }
    const start = headerOffset + LOCAL_HEADER.bytes + header.readUInt16LE(26) + header.readUInt16LE(28);
    if (start + packedSize > archive.size) throw damaged('It is cut short.');
    return sliceOf(archive, start, packedSize);
  }

  private inflate(raw: Buffer, parsedBytes: number): Buffer {
    try {
      // One chunk of the right size saves a copy.
      const chunkSize = Math.max(this.size, raw.length) + 64;
      return inflateRawSync(raw, { maxOutputLength: Math.min(this.mostBytes, parsedBytes), chunkSize });
    } catch (error) {
      throw error instanceof RangeError ? largerThanDeclared() : damaged(`Its data is ${zlibFault(error)}.`);
    }
  }

  private record(size: number, checksum: number): void {
    this.size = size;
    this.failsChecksum = checksum !== this.crc32;
  }
}

function largerThanDeclared(): UnreadableFile {
  return pastLimit('It expands to more than the size that the archive declares, like a zip bomb.');
}

export async function* chunksOf(source: Source): AsyncGenerator<Buffer> {
  if (source.stream && source.size > BLOCK_BYTES) yield* source.stream(0, source.size);
  else for (let at = 0; at < source.size; at += CHUNK_BYTES) yield await source.read(at, CHUNK_BYTES);
}

export async function* inflating(raw: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* pipeline(Readable.from(raw), createInflateRaw({ chunkSize: CHUNK_BYTES }), () => undefined);
  } catch (error) {
    const isZlibs = error instanceof Error && 'code' in error && String(error.code).startsWith('Z_');
    throw isZlibs ? damaged(`Its data is ${zlibFault(error)}.`) : error;
  }
}

/** The files of a zip, in its own order. */
export async function openZip(source: Source, limits: ReadLimits): Promise<OpenedArchive> {
  const archive = inBlocks(source);
  const entries = await readZipIndex(archive, limits);
  if (entries.reduce((sum, { compressedSize }) => sum + compressedSize, 0) > MOST_SHARING * source.size) {
    throw pastLimit('Its entries declare more data than it contains, like a zip bomb.');
  }
  const nameOf = nameDecoder(entries);
  const paths = entries.map((entry) => tidyPath(nameOf(entry)));
  const taken = new Set(paths);
  const files = entries.flatMap((entry, index) => {
    const path = paths[index] ?? '';
    if (path !== '' && !path.endsWith('/')) return new ZipEntry(path, entry, archive);
    // Asked for a.class, Java also takes a.class/. Obfuscators use that to hide files from other tools.
    const hidden = path.slice(0, -1);
    const isFile = extensionOf(hidden) !== '' && entry.compressedSize > EMPTY_BYTES && !taken.has(hidden);
    return isFile && entry.uncompressedSize > 0 ? new ZipEntry(hidden, entry, archive) : [];
  });
  return { files, entryCount: entries.length };
}
