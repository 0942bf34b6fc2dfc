// The default shop, with its embedded database and its files on one small tmpfs, which gives a real ENOSPC.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cp, readdir, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import type { ApiError } from '#contracts/api-error';
import type { Edits } from '#contracts/catalog/catalog';
import { cloneTemplate, removeDirectory, temporaryDirectory } from '../support/databases';
import { tus } from '../support/faults/operations';
import { skipDemoFill } from '../support/faults/rig';
import { apiFor, refusal, send } from '../support/http';
import { runBlockyard, startServerProcess } from '../support/processes';
import { draftProduct, publishProduct } from '../support/products';
import { download, startUpload, tusHeaders, uploadRelease } from '../support/releases';
import { startShop } from '../support/shop';
import { openStudio } from '../support/studios';

const MIB = 1024 * 1024;
const diskFull = { status: 507, message: "The shop's disk is full, so this was not saved." };

async function shopOnSmallDisk(skip: TestContext['skip']) {
  const DATA_DIR = await temporaryDirectory();
  onTestFinished(() => removeDirectory(DATA_DIR));
  const mounting = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256m', 'tmpfs', DATA_DIR]);
  skip(mounting.status !== 0, 'This needs the right to mount a tmpfs.');
  onTestFinished(() => void spawnSync('umount', ['--lazy', DATA_DIR]));
  const ballast = join(DATA_DIR, 'ballast');
  async function leaveFree(bytes: number) {
    await rm(ballast, { force: true });
    const { bavail, bsize } = await statfs(DATA_DIR);
    await writeFile(ballast, Buffer.alloc(bavail * bsize - bytes));
  }

  const template = await cloneTemplate();
  onTestFinished(template.remove);
  await cp(template.settings.DATA_DIR, DATA_DIR, { recursive: true });
  const settings = { DATA_DIR, DATABASE_URL: '', RATE_LIMITS: 'off' };
  const setUp = await startShop({ settings });
  await skipDemoFill(setUp);
  const studio = await openStudio(setUp);
  const product = await publishProduct(setUp, studio);
  await setUp.close();
  const server = await startServerProcess(['--demo'], settings);
  onTestFinished(async () => {
    await server.stop('SIGKILL');
  });

  return { DATA_DIR, settings, server, studio, product, leaveFree, makeRoom: () => rm(ballast) };
}

test('a full disk refuses uploads clearly, loses nothing, and needs only room to recover', async ({
  skip,
}) => {
  const { DATA_DIR, settings, server, studio, product, leaveFree, makeRoom } = await shopOnSmallDisk(skip);
  const { owner } = studio;
  const file = randomBytes(4 * MIB);
  const uploadId = await startUpload(server, owner, product.id, file.length);
  const sendPiece = (start: number, end: number) =>
    tus(server, `/api/products/${product.id}/uploads/${uploadId}`, {
      method: 'PATCH',
      token: owner.token,
      headers: { ...tusHeaders, 'upload-offset': `${start}` },
      body: file.subarray(start, end),
    });
  await sendPiece(0, MIB);

  await leaveFree(MIB);
  expect(await refusal(sendPiece(MIB, file.length))).toMatchObject(diskFull);
  const byForm = uploadRelease(server, owner, product.id, { version: '1.1.0', file });
  expect(await refusal(byForm)).toMatchObject(diskFull);
  expect(await readdir(join(DATA_DIR, 'files/incoming'))).toEqual([]);

  // Now the database has no room either.
  await leaveFree(0);
  const drafts = [];
  const draft = () => draftProduct(server, studio);
  let refused: unknown;
  while (!refused)
    await draft().then(
      (saved) => drafts.push(saved),
      (error: unknown) => (refused = error),
    );
  expect(refused, server.printed.stderr).toMatchObject(diskFull);
  expect((await send(server, '/search')).status).toBe(200);

  await makeRoom();
  drafts.push(await draft());
  await sendPiece(MIB, file.length);
  const api = apiFor(server, owner.token);
  await api('POST /api/products/{id}/releases/from-uploads', {
    params: { id: product.id },
    body: { version: '1.1.0', platforms: ['paper'], gameVersions: ['1.21.4'], files: [{ uploadId }] },
  });
  expect(file.equals(Buffer.from(await (await download(server, owner, product.id)).arrayBuffer()))).toBe(
    true,
  );
  for (const { id } of drafts) await api('GET /v1/products/{id}', { params: { id } });
  expect(await runBlockyard(['audit'], settings)).toMatchObject({ code: 0 });
});

test('wherever the database runs out of room, the shop says so, and comes back with all it confirmed', async ({
  skip,
}) => {
  const { settings, server, studio, leaveFree, makeRoom } = await shopOnSmallDisk(skip);
  const api = apiFor(server, studio.owner.token);
  const health = async () => (await send(server, '/healthz')).status;
  const confirmed: { id: string; edits: Edits }[] = [];
  async function write() {
    // Random text does not compress, so each write adds as much to the database's log.
    const edits = { name: { from: '', to: randomBytes(300_000).toString('base64') } };
    const { id } = await draftProduct(server, studio);
    await api('PUT /api/products/{id}/draft', { params: { id }, body: { edits } });
    confirmed.push({ id, edits });
  }
  async function writeUntilRefused() {
    for (;;) {
      const refused = await write().catch((error: ApiError) => error);
      if (!refused) continue;
      expect(refused.message, server.printed.stderr).toMatch(/^The shop's disk is full/);
      return refused.status;
    }
  }

  const statuses: number[] = [];
  async function runOutOfRoom(free: number) {
    await leaveFree(free);
    statuses.push(await writeUntilRefused());
    await makeRoom();
    await expect.poll(health, { timeout: 60_000 }).toBe(200);
    await write();
  }

  // With less than 16 MiB, the database crashes when it needs its next log file. The rounds differ in length,
  // or each file could end just after its round.
  for (let free = 15; free > 8 && !statuses.includes(503); free -= 1) await runOutOfRoom(free * MIB);
  for (const free of [0, 100_000, MIB]) await runOutOfRoom(free);
  expect(statuses).toContain(503);

  await leaveFree(0);
  await writeUntilRefused();
  await server.stop();
  await makeRoom();
  const again = await startServerProcess(['--demo'], { ...settings, PORT: new URL(server.url).port });
  onTestFinished(async () => {
    await again.stop('SIGKILL');
  });
  for (const { id, edits } of confirmed)
    expect(await api('GET /api/products/{id}/draft', { params: { id } })).toEqual({ edits });
  expect(await runBlockyard(['audit'], settings)).toMatchObject({ code: 0 });
});
