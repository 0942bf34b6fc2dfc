import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** File contents by their path in an archive. */
export type Files = Record<string, Buffer | string>;

/** A fixed date, so that the same files always give the same archive. */
const mtime = new Date(2024, 0, 1);

export function writeZip(files: Files): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), path, { mtime, compressionLevel: 3, forceDosTimestamp: true });
  }
  zip.end();
  return buffer(zip.outputStream);
}

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}
