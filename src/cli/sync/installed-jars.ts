import { inspect } from '#formats/readers/inspect';
import { defaultReadLimits } from '#formats/readers/limits';
import { entryReader } from '#formats/readers/open-entry';
import { bufferSource, withFileSource } from '#formats/readers/source';
import { UnreadableFile } from '#formats/readers/unreadable';
import type { ServerFolder } from './server-folder';

const descriptors = [
  'paper-plugin.yml',
  'plugin.yml',
  'bungee.yml',
  'velocity-plugin.json',
  'fabric.mod.json',
  'quilt.mod.json',
  'META-INF/neoforge.mods.toml',
  'META-INF/mods.toml',
  'mcmod.info',
];

export interface InstalledJar {
  path: string;
  name: string;
  version: string | null;
}

/** Known by descriptor, since a jar's file name changes with each version and owners rename them. */
export async function installedJars(folder: ServerFolder, within: string): Promise<InstalledJar[]> {
  const jars: InstalledJar[] = [];
  for (const path of await folder.filesIn(within)) {
    const plugin = /\.jar$/i.test(path) && (await identify(await folder.locate(path)));
    if (plugin) jars.push({ path, name: plugin.name, version: plugin.version });
  }
  return jars;
}

async function identify(file: string): Promise<Omit<InstalledJar, 'path'> | undefined> {
  try {
    return await withFileSource(file, async (source) => {
      const read = entryReader(source, defaultReadLimits);
      for (const name of descriptors) {
        const bytes = await read(name);
        if (bytes) return (await inspect(bufferSource(bytes), name, defaultReadLimits)).findings.plugins[0];
      }
      return undefined;
    });
  } catch (error) {
    if (error instanceof UnreadableFile) return undefined;
    throw error;
  }
}
