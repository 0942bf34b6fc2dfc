import { createHash } from 'node:crypto';
import { INSIDE } from '#contracts/file-kinds';
import type { Facts } from '#contracts/inspection';
import type { ReadLimits } from '../limits';
import { extensionOf, nameOf } from '../paths';
import { HEAD_BYTES, readFile } from '../read-file';
import { findRunnable } from '../runnables';
import { bufferSource, type Source } from '../source';
import type { Survey } from '../survey';
import { isDamage, pastLimit, UnreadableFile } from '../unreadable';
import { isLitter, isUnsafePath } from './entry-names';
import { openZip, startsAsZip, type ZipEntry } from './zip';

/** Larger entries are streamed, unless they are of a kind that is parsed. */
const HELD_BYTES = 4 * 2 ** 20;
/** Real archives expand a few times over. With the allowance of a few large files, only a bomb comes near. */
const MOST_EXPANSION = 50;
const MOST_PATH_LENGTH = 1024;
/** Zips that nobody thinks of as archives. */
const documentExtensions = ['docx', 'xlsx', 'pptx', 'odt', 'ods', 'epub', 'kra', 'ora'];
const jarMarks = /^(META-INF\/MANIFEST\.MF|(paper-)?plugin\.yml|bungee\.yml|fabric\.mod\.json)$|\.class$/;

interface Holder {
  /** What the paths of its entries start with. */
  prefix: string;
  level: number;
  isJar: boolean;
}

/** A limit that an entry passed, with the entry named. */
class EntryPastLimit extends UnreadableFile {}

export function isArchive(name: string, head: Buffer): boolean {
  return startsAsZip(head) && !documentExtensions.includes(extensionOf(name));
}

/** Reads an archive and those inside it. Damage to one entry is a warning, but any limit ends the reading. */
export function surveyArchive(source: Source, survey: Survey, limits: ReadLimits): Promise<Facts> {
  return new ArchiveWalk(survey, limits, source.size).archive(source, '', 1);
}

class ArchiveWalk {
  private entryCount = 0;
  /** Bytes that may still be unpacked to be parsed, and to be hashed. */
  private parsingRoom: number;
  private hashingRoom: number;

  constructor(
    private readonly survey: Survey,
    private readonly limits: ReadLimits,
    archiveBytes: number,
  ) {
    this.parsingRoom = 4 * limits.parsedBytes + MOST_EXPANSION * archiveBytes;
    this.hashingRoom = limits.parsedBytes + MOST_EXPANSION * archiveBytes;
  }

  async archive(source: Source, path: string, level: number): Promise<Facts> {
    const { survey, limits } = this;
    if (level > limits.archiveLevels) {
      throw pastLimit(`Archives are nested deeper than the limit of ${limits.archiveLevels} levels.`);
    }
    const { files, entryCount } = await openZip(source, limits, this.entryCount);
    this.entryCount += entryCount;
    if (files.some((file) => file.path.length > MOST_PATH_LENGTH)) {
      throw pastLimit('It has a path longer than the limit of 1,024 characters.');
    }
    const isJar =
      extensionOf(path || survey.fileName) === 'jar' || files.some((file) => jarMarks.test(file.path));
    const holder = { prefix: path && path + INSIDE, level, isJar };

    const latest = new Map(files.map((file) => [file.path, file]));
    const facts = { entries: 0, expandedBytes: 0 };
    for (const entry of files) {
      if (latest.get(entry.path) !== entry) {
        survey.warn(
          'duplicate-path',
          holder.prefix + entry.path,
          'is in the archive twice. The last one counts.',
        );
        await this.guarded(entry, holder, () => this.lookForProgram(entry, holder));
      } else if (isLitter(entry.path)) {
        // macOS gives each file a small twin with the same extension.
        if (nameOf(entry.path).startsWith('._')) continue;
        await this.guarded(entry, holder, () => this.lookForProgram(entry, holder));
      } else {
        facts.entries += 1;
        facts.expandedBytes += entry.size;
        if (extensionOf(entry.path) !== 'class')
          await this.guarded(entry, holder, () => this.entry(entry, holder));
      }
    }
    return facts;
  }

  private async guarded(entry: ZipEntry, holder: Holder, read: () => Promise<unknown>): Promise<void> {
    const path = holder.prefix + entry.path;
    try {
      await read();
    } catch (error) {
      if (isDamage(error)) this.survey.warn('damaged', path, `is damaged. ${error.message}`);
      else if (error instanceof EntryPastLimit || !(error instanceof UnreadableFile)) throw error;
      else throw new EntryPastLimit('limit', `${path}: ${error.message}`);
    }
  }

  /** Gives the entry's start, and all of it if it is small. Its name is judged even if it cannot be read. */
  private async lookForProgram(
    entry: ZipEntry,
    holder: Holder,
  ): Promise<{ head: Buffer; whole: Buffer | null }> {
    let head: Buffer = Buffer.alloc(0);
    let whole: Buffer | null = null;
    try {
      if (entry.obstacle) return { head, whole };
      if (entry.size <= Math.min(HELD_BYTES, this.limits.parsedBytes)) whole = await this.unpack(entry);
      head = (whole ?? (await startOf(entry))).subarray(0, HEAD_BYTES);
      return { head, whole };
    } finally {
      this.survey.addRunnable(holder.prefix + entry.path, findRunnable(entry.path, head, holder.isJar));
    }
  }

  private async entry(entry: ZipEntry, holder: Holder): Promise<void> {
    const { survey, limits } = this;
    const { size } = entry;
    const path = holder.prefix + entry.path;
    if (isUnsafePath(entry.path) || entry.isLink) {
      const fault = entry.isLink ? 'is a link to another file' : "points outside the archive's folder";
      survey.warn('unsafe-path', path, `${fault}, so it is left out.`);
      await this.lookForProgram(entry, holder);
      return;
    }
    const file = {
      path,
      size,
      crc32: entry.crc32.toString(16).padStart(8, '0'),
      sha256: null as string | null,
    };
    survey.files.push(file);
    const { head, whole } = await this.lookForProgram(entry, holder);
    if (entry.obstacle) return survey.warn('unread', path, `${entry.obstacle}, so it was not read.`);

    let bytes = whole;
    const load = async (): Promise<Buffer> => (bytes ??= await this.unpack(entry));
    try {
      if (isArchive(path, head)) {
        const source = entry.isStored && !bytes ? await entry.source(limits) : bufferSource(await load());
        survey.addReading(path, {
          kind: 'archive',
          facts: await this.archive(source, path, holder.level + 1),
        });
      } else if (!path.endsWith('level.dat_old')) {
        const spend = (expanded: number): void => this.spend(expanded);
        survey.addReading(path, await readFile({ name: path, size, head, load, spend }, limits));
      }
    } finally {
      if (bytes) file.sha256 = createHash('sha256').update(bytes).digest('hex');
    }
    file.sha256 ??= await this.hashAsStream(entry, path);
  }

  private async unpack(entry: ZipEntry): Promise<Buffer> {
    if (entry.size <= this.limits.parsedBytes) this.spend(entry.size);
    return entry.bytes(this.limits);
  }

  private spend(bytes: number): void {
    this.parsingRoom -= bytes;
    if (this.parsingRoom >= 0) return;
    throw pastLimit(
      `The archive expands to more than the limit of ${MOST_EXPANSION} times its size, as a zip bomb does.`,
    );
  }

  private async hashAsStream(entry: ZipEntry, path: string): Promise<string | null> {
    if (entry.size > this.hashingRoom) {
      this.survey.warn('unread', path, 'expands too far to be checked.');
      return null;
    }
    this.hashingRoom -= entry.size;
    const hash = createHash('sha256');
    for await (const chunk of entry.chunks()) hash.update(chunk);
    return hash.digest('hex');
  }
}

async function startOf(entry: ZipEntry): Promise<Buffer> {
  for await (const chunk of entry.chunks()) return chunk;
  return Buffer.alloc(0);
}
