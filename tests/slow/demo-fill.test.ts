import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { demoStudios } from '../../src/demo/studios';
import { apiFor, freePort, send } from '../support/http';
import { signUp } from '../support/members';
import { buy } from '../support/orders';
import { runBlockyard, spawnBlockyard, startServerProcess } from '../support/processes';

/** More than the demo has, so that each of its products is asked to lend its picture. */
const SEEDED = 100;

async function killFillAt(line, settings) {
  const { child, printed, finished } = spawnBlockyard(['serve', '--demo'], {
    ...settings,
    PORT: `${await freePort()}`,
  });
  while (!printed.stdout.includes(line) && child.exitCode === null) await sleep(50);
  // Far enough into the stage to leave it half done.
  await sleep(700);
  child.kill('SIGKILL');
  expect((await finished).stdout).toContain(line);
}

test('a demo killed at each stage of its fill is completed by seed, whose products can be found, bought and downloaded', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'blockyard-demo-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const settings = { DATA_DIR: join(folder, 'data') };
  for (const line of ['Opening 8 studios', 'products, 20 of', 'Paying for', 'Writing reviews'])
    await killFillAt(line, settings);

  const file = join(folder, 'seed.jsonl');
  const row = { name: 'Zeppelin Hangar', description: 'Roomy.', price: 450, tags: ['bulk'] };
  await writeFile(file, `${JSON.stringify(row)}\n`.repeat(SEEDED));
  expect(await runBlockyard(['seed', file], settings)).toMatchObject({ code: 0, stderr: '' });

  const shop = await startServerProcess(['--demo'], settings);
  onTestFinished(async () => {
    await shop.stop();
  });
  expect(shop.printed.stdout).not.toContain('Filling');
  const api = apiFor(shop);
  const listed = await api('GET /api/products', { query: { sort: 'newest', offset: SEEDED, limit: 100 } });
  const names = listed.items.map(({ name }) => name);
  expect(new Set(names).size).toBe(listed.total - SEEDED);
  expect(names).toEqual(
    expect.arrayContaining(demoStudios.flatMap(({ products }) => products.map(({ name }) => name))),
  );

  const { items } = await api('GET /api/products', { query: { q: 'zeppelin', limit: SEEDED } });
  expect(items.filter(({ price, thumb }) => price === 4.5 && thumb)).toHaveLength(SEEDED);
  const member = await signUp(shop);
  await buy(shop, member, [items[0].id]);
  const download = await send(shop, `/api/products/${items[0].id}/download`, { token: member.token });
  expect((await download.text()).slice(0, 2)).toBe('PK');

  expect(await runBlockyard(['seed', file], settings)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is in use'),
  });
  expect((await runBlockyard(['audit'], settings)).stdout).toContain('The audit passed.');
}, 600_000);
