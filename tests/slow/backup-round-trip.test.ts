import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { listMigrations, migrate } from '#platform/database/migrate';
import { openDatabase } from '#platform/database/open';
import { installJobQueue } from '#platform/jobs/queue';
import { backUp } from '../../src/backup';
import { reopenShop, restoreInto, scratchDirectory } from '../support/backups';
import { startPostgres } from '../support/postgres-server';
import { runBlockyard, spawnBlockyard } from '../support/processes';
import { expectStoredSale, storeSale } from '../support/promises/stored-sale';
import { startSeaweed } from '../support/seaweed';
import { useShop } from '../support/shop';

const shop = useShop();

async function expectCommand(args, settings) {
  const { code, stdout, stderr } = await runBlockyard(args, settings);
  expect(code, stdout + stderr).toBe(0);
}

/** Gives a maker of databases whose owner is no superuser. */
async function startPlainPostgres() {
  const folder = await scratchDirectory();
  await chmod(folder, 0o755);
  const postgres = await startPostgres(join(folder, 'cluster'));
  onTestFinished(async () => {
    await postgres.stop();
  });
  await postgres.query('postgres', 'create role shop login');
  return async (name) => {
    await postgres.query('postgres', `create database ${name} owner shop`);
    const DATABASE_URL = Object.assign(new URL(postgres.urlOf(name)), { username: 'shop' }).href;
    return { DATABASE_URL, DATA_DIR: await scratchDirectory() };
  };
}

test('a shop moves to PostgreSQL and S3, despite a killed restore, and back', async () => {
  const folder = await scratchDirectory();
  const [there, back] = [join(folder, 'there.tar'), join(folder, 'back.tar')];
  const sale = await storeSale(shop);
  await backUp(shop.context, there, () => undefined);

  const seaweed = await startSeaweed();
  onTestFinished(() => seaweed.close());
  const newDatabase = await startPlainPostgres();
  const hosted = { ...(await newDatabase('hosted')), ...seaweed.settings };
  const { child, printed, finished } = spawnBlockyard(['restore', there], hosted);
  while (!printed.stdout.includes('Restoring the database') && child.exitCode === null) await sleep(10);
  child.kill('SIGKILL');
  await finished;
  expect((await runBlockyard(['audit'], hosted)).stderr).toContain('has not finished');

  await expectCommand(['restore', there], hosted);
  await expectCommand(['audit'], hosted);
  await expectCommand(['backup', back], hosted);
  await expectStoredSale(await reopenShop(hosted), sale);

  const embedded = { DATA_DIR: await scratchDirectory() };
  await expectCommand(['restore', back], embedded);
  await expectCommand(['audit'], embedded);
  await expectStoredSale(await reopenShop(embedded), sale);
});

test('an older backup is restored at its own migrations, and then migrated', async () => {
  const newDatabase = await startPlainPostgres();
  const { log, config } = shop.context;
  const { DATABASE_URL: databaseUrl, DATA_DIR: dataDir } = await newDatabase('older');
  const older = await openDatabase({ databaseUrl, dataDir }, log);
  const { db } = older;
  await migrate(
    db,
    (await listMigrations()).filter((name) => name < '100'),
  );
  await installJobQueue({ db, log });
  await db
    .insertInto('shop')
    .values({ isDemo: true, createdAt: new Date(0) })
    .execute();
  const path = join(dataDir, 'older.tar');
  await backUp({ ...shop.context, db, config: { ...config, databaseUrl } }, path, () => undefined);
  await older.close();

  const settings = await newDatabase('newer');
  await restoreInto(settings, path);
  const restored = await reopenShop(settings);
  expect(await restored.context.db.selectFrom('shop').select('createdAt').execute()).toEqual([
    { createdAt: new Date(0) },
  ]);
  await expectStoredSale(restored, await storeSale(restored));
});
