import { createHash, randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { withApiToken } from '../support/members';
import { windowsProgram } from '../support/packs';
import { runBlockyard } from '../support/processes';
import { publishProduct, type TestProduct } from '../support/products';
import { useShop } from '../support/shop';
import { openStudio } from '../support/studios';

const folder = await mkdtemp(join(tmpdir(), 'blockyard-commands-'));
afterAll(() => rm(folder, { recursive: true }));

async function saved(name: string, content: string | Buffer) {
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

describe('blockyard publish', () => {
  const shop = useShop();
  let product: TestProduct;
  let token: string;
  beforeAll(async () => {
    const studio = await openStudio(shop);
    product = await publishProduct(shop, studio);
    ({ token } = await withApiToken(shop, studio.owner, ['releases:write']));
  });

  function publish(args: string[], BLOCKYARD_TOKEN = token) {
    return runBlockyard(['publish', '--url', shop.url, '--product', product.slug, ...args], {
      BLOCKYARD_TOKEN,
    });
  }

  test('releases a file of several chunks with a token, showing its progress', async () => {
    const content = randomBytes(33 * 1024 * 1024);
    const changelogFile = await saved('CHANGES.md', '- Faster');
    const flags = ['--version', '1.1.0', '--game-versions', '1.21+', '--changelog-file', changelogFile];
    const { code, stdout, stderr } = await publish([await saved('plugin.jar', content), ...flags]);

    const sha256 = createHash('sha256').update(content).digest('hex');
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining('100% of 33 MiB') });
    expect(stdout).toContain(`${sha256}  plugin.jar`);
    const { items } = await shop.api('GET /api/products/{id}/releases', { params: { id: product.id } });
    expect(items[0]).toMatchObject({
      version: '1.1.0',
      sha256,
      gameVersions: ['1.21+'],
      changelog: '- Faster',
    });
  });

  test('says why a release is held', async () => {
    const { stdout } = await publish([await saved('setup.exe', windowsProgram()), '--version', '1.2.0']);
    expect(stdout).toMatch(/^Held for review: .* 1.2.0 \(stable\)\n {2}setup.exe is a Windows program.\n/);
  });

  test('names the cause of a refusal before it uploads anything', async () => {
    const file = await saved('small.jar', 'jar');
    for (const [run, cause] of [
      [publish([file, '--version', '1.0']), /^Version 1.0.0 exists already/],
      [publish([file, '--version', '2'], ''), /^Set BLOCKYARD_TOKEN/],
      [publish([file, '--version', '2'], 'revoked'), /does not accept BLOCKYARD_TOKEN/],
      [publish([join(folder, 'absent.jar'), '--version', '2']), /no such file/],
    ] as const) {
      expect(await run).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
    }
  });
});

describe('blockyard import --dry-run', () => {
  test("prints a sheet's rows without a server", async () => {
    const sheet = await saved('good.csv', 'Category;Name;Price\nTextures;Moss;2,50');
    expect(JSON.parse((await runBlockyard(['import', sheet, '--dry-run'])).stdout)).toEqual([
      { name: 'Moss', priceCents: 250, category: 'textures', tags: [], description: '' },
    ]);
  });

  test('fails with the row and the cause', async () => {
    const sheet = await saved('bad.csv', 'name,price,category\nMoss,1.200,textures');
    expect(await runBlockyard(['import', sheet, '--dry-run'])).toEqual({
      code: 1,
      stdout: '',
      stderr: 'Row 2: price: "1.200" could be thousands or decimals. Write 1200 or 1.20.\n',
    });
  });
});
