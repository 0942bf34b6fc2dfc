import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '#platform/package-root';
import { removeDirectory, temporaryDirectory } from './databases';
import { startServerProcess } from './processes';

/** A DATA_DIR that holds the embedded demo. Filling one takes a minute, so each build fills one a day and copies it. */
export async function copyFilledDemo() {
  const hash = createHash('sha256')
    .update(readFileSync(packagePath('build/fingerprint')))
    .update(new Date().toDateString());
  for (const file of readdirSync(packagePath('migrations')))
    hash.update(readFileSync(packagePath('migrations', file)));
  const original = join(tmpdir(), `blockyard-demo-${hash.digest('hex').slice(0, 12)}`);

  if (!existsSync(original)) {
    const DATA_DIR = await temporaryDirectory();
    await (await startServerProcess(['--demo'], { DATA_DIR })).stop();
    await rename(DATA_DIR, original).catch(() => removeDirectory(DATA_DIR));
  }
  const copy = await temporaryDirectory();
  await cp(original, copy, { recursive: true });
  return copy;
}
