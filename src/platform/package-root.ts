import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(directory: string): string {
  return existsSync(join(directory, 'package.json')) ? directory : findRoot(dirname(directory));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file of the package, whether the code runs from source, from its build or from an install. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}

export const packageVersion = (
  JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string }
).version;
