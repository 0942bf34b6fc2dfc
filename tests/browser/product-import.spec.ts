import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePicture } from '../support/pictures';
import { download } from '../support/releases';
import { openStudio } from '../support/studios';
import { signInAs } from './support/sign-in';
import { expect, expectAccessible, test, visit } from './support/test';

const sheet = `Winter catalogue

Name;Price;Category;File;Images;Platforms;Game versions
Tundra Pike;4,99;Items & Weapons;PIKE.zip;art\\pike.png;Paper;1.21+
Lost Igloo;3;Structures & Maps;igloo.zip;;;
Odd Hat;cheap;Textures;;;;
`;

test('a folder dropped with its sheet is previewed and published, and a second time adds nothing', async ({
  page,
  shop,
}, info) => {
  const folder = info.outputPath('winter');
  await mkdir(join(folder, 'art'), { recursive: true });
  await writeFile(join(folder, 'products.csv'), sheet);
  await writeFile(join(folder, 'pike.zip'), 'pike');
  await writeFile(join(folder, 'art/pike.png'), await makePicture());
  const studio = await openStudio(shop);
  await signInAs(page, shop, studio.owner);
  await visit(page, `/studio-dashboard/${studio.id}/import`);

  // Only the browser itself can put a real folder into a drop.
  const { x = 0, y = 0 } = (await page.getByLabel('Sheet and files').boundingBox()) ?? {};
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
  }
  const row = (name: string) => page.getByRole('row').filter({ hasText: name });
  await expect(row('Odd Hat')).toContainText('"cheap" is not a price');
  await expect(row('Lost Igloo')).toContainText('igloo.zip is not among the files');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 2 products' }).click();
  await expect(page.getByText('2 created, 0 updated, 1 published.')).toBeVisible();

  const { items } = await studio.owner.api('GET /api/products', { query: { studioId: studio.id } });
  expect(items).toMatchObject([
    { name: 'Tundra Pike', priceCents: 499, thumb: expect.any(String), gameVersions: ['1.21+'] },
  ]);
  expect(await (await download(shop, studio.owner, items[0]?.id ?? '')).text()).toBe('pike');

  await writeFile(join(folder, 'igloo.zip'), 'igloo');
  await page.getByRole('button', { name: 'Import another' }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Choose a folder' }).click(),
  ]);
  await chooser.setFiles(folder);
  await expect(row('Tundra Pike')).toContainText('No change');
  await page.getByRole('button', { name: 'Import 1 product' }).click();
  await expect(page.getByText('0 created, 1 updated, 1 published.')).toBeVisible();

  const [exported] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export products' }).click(),
  ]);
  expect((await readFile(await exported.path(), 'utf8')).trim().split('\r\n')).toHaveLength(3);
});
