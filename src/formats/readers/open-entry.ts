import { INSIDE } from '#contracts/file-kinds';
import { openZip, startsAsZip, type ZipEntry } from './archive/zip';
import type { ReadLimits } from './limits';
import type { Source } from './source';
import { tooLargeToParse } from './unreadable';

type Index = Map<string, ZipEntry>;

/** Finds entries by their paths in an inspection, opening each archive once. Null means no such file. */
export function entryFinder(source: Source, limits: ReadLimits): (path: string) => Promise<ZipEntry | null> {
  const indexes = new Map<ZipEntry | null, Index>();

  async function indexOf(holder: ZipEntry | null): Promise<Index> {
    let index = indexes.get(holder);
    if (!index) {
      const archive = holder ? await holder.source(limits) : source;
      const files = startsAsZip(await archive.read(0, 4)) ? (await openZip(archive, limits)).files : [];
      index = new Map(files.map((file) => [file.path, file]));
      indexes.set(holder, index);
    }
    return index;
  }

  async function find(path: string, holder: ZipEntry | null, level: number): Promise<ZipEntry | null> {
    const index = await indexOf(holder);
    const entry = index.get(path);
    if (entry || level === limits.archiveLevels) return entry ?? null;
    // A folder's name may end in "!" too, so each mark is tried.
    for (let at = path.indexOf(INSIDE); at !== -1; at = path.indexOf(INSIDE, at + 1)) {
      const inner = index.get(path.slice(0, at));
      if (inner) return find(path.slice(at + INSIDE.length), inner, level + 1);
    }
    return null;
  }

  return (path) => find(path, null, 1);
}

/** The empty path is the file itself. */
export function entryReader(source: Source, limits: ReadLimits): (path: string) => Promise<Buffer | null> {
  const find = entryFinder(source, limits);
  return async (path) => {
    if (path !== '') return (await find(path))?.bytes(limits) ?? null;
    if (source.size > limits.parsedBytes) throw tooLargeToParse(limits.parsedBytes);
    return source.read(0, source.size);
  };
}

export function readEntry(source: Source, path: string, limits: ReadLimits): Promise<Buffer | null> {
  return entryReader(source, limits)(path);
}
