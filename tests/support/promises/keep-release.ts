// `npm run release:keep`: stores what later releases must stay compatible with.
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { packageVersion } from '#platform/package-root';
import { backUp } from '../../../src/backup';
import { removeDirectory, temporaryDirectory } from '../databases';
import { serveShop } from '../shop';
import { keptRelease } from './kept-release';
import { storeSale } from './stored-sale';
import { currentSurface } from './surface';

const release = keptRelease(packageVersion);
if (existsSync(release.folder) && !process.argv.includes('--replace')) {
  console.error(
    `${packageVersion} is already kept. Raise the version, or add "-- --replace" if it was never released.`,
  );
  process.exit(1);
}

const DATA_DIR = await temporaryDirectory();
try {
  const shop = await serveShop({ DATA_DIR });
  const sale = await storeSale(shop);
  await rm(release.folder, { recursive: true, force: true });
  await mkdir(release.folder, { recursive: true });
  await backUp(shop.context, release.backup, () => undefined);
  await shop.close();
  await release.write(await currentSurface(), sale, DATA_DIR);
  console.log(`Kept ${packageVersion} in ${release.folder}. Commit it with the release.`);
} finally {
  await removeDirectory(DATA_DIR);
}
