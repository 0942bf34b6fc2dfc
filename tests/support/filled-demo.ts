// Filling a demo takes minutes, so each build fills one a day and tests work on copies.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '#platform/package-root';
import { removeDirectory, temporaryDirectory } from './databases';
import { startServerProcess } from './processes';

function originalPath() {
  const hash = createHash('sha256')
    .update(readFileSync(packagePath('build/fingerprint')))
    .update(new Date().toDateString());
  for (const file of readdirSync(packagePath('migrations')))
    hash.update(readFileSync(packagePath('migrations', file)));
  return join(tmpdir(), `blockyard-demo-${hash.digest('hex').slice(0, 12)}`);
}

async function copyOf(dataDir: string) {
  const copy = await temporaryDirectory();
  await cp(dataDir, copy, { recursive: true });
  return copy;
}

/** Another test may have got there first. */
const makeOriginal = (dataDir: string) =>
  rename(dataDir, originalPath()).catch(() => removeDirectory(dataDir));

/** Spares later tests the fill. The demo must be stopped, untouched and made by this build. */
export async function shareFilledDemo(dataDir: string) {
  await makeOriginal(await copyOf(dataDir));
}

/** A DATA_DIR that holds the embedded demo. */
export async function copyFilledDemo() {
  if (!existsSync(originalPath())) {
    const DATA_DIR = await temporaryDirectory();
    await (await startServerProcess(['--demo'], { DATA_DIR })).stop();
    await makeOriginal(DATA_DIR);
  }
  return copyOf(originalPath());
}
