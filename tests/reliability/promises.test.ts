import { describe, expect, test } from 'vitest';
import { reopenShop, restoreInto, scratchDirectory } from '../support/backups';
import { keptRelease, keptVersions } from '../support/promises/kept-release';
import { expectStoredSale } from '../support/promises/stored-sale';
import { currentSurface, surfaceBreaks } from '../support/promises/surface';

test('there is a release to compare with', () => {
  expect(keptVersions(), 'Run `npm run release:keep`').not.toEqual([]);
});

describe.each(keptVersions())('release %s', (version) => {
  const release = keptRelease(version);

  test('its routes, commands, settings and migrations still stand', async () => {
    expect(surfaceBreaks(await release.read(), await currentSurface())).toEqual([]);
  });

  test('its backup restores', async () => {
    const settings = { DATA_DIR: await scratchDirectory() };
    await restoreInto(settings, release.backup);
    await expectStoredSale(await reopenShop(settings), (await release.read()).sale);
  });

  test('its embedded DATA_DIR opens', async () => {
    const DATA_DIR = await scratchDirectory();
    await release.unpackDataDir(DATA_DIR);
    await expectStoredSale(await reopenShop({ DATA_DIR }), (await release.read()).sale);
  });
});
