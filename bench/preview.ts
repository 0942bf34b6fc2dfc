import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { VoxelGrid } from '#formats/voxels/grid';
import { hashNoise, smoothNoise } from '#formats/voxels/noise';
import { writeSchematic } from '#formats/writers/schematic';
import { findChromium } from '../scripts/chromium.js';
import { removeDirectory, temporaryDirectory } from '../tests/support/databases';
import { apiFor } from '../tests/support/http';
import { startServerProcess } from '../tests/support/processes';
import { publishProduct } from '../tests/support/products';
import { openStudio } from '../tests/support/studios';

interface Probe {
  draws: number;
  triangles: number;
  longestTask: number;
}

declare const probe: Probe;

const SIDE = 200;
const TURNS = 24;

/** Rough hills of mixed stone under a forest: many faces, few of them in one plane. */
function landscape(): VoxelGrid {
  const grid = new VoxelGrid(SIDE, 64, SIDE);
  const seed = Date.now() % 1000;
  for (let column = 0; column < SIDE * SIDE; column++) {
    const [x, z] = [column % SIDE, Math.floor(column / SIDE)];
    const ground = Math.floor(8 + smoothNoise(x / 30, z / 30, 1) * 34 + smoothNoise(x / 6, z / 6, 2) * 5);
    for (let y = 0; y < ground; y++)
      grid.set(x, y, z, hashNoise(x + seed, y, z) < 0.5 ? 'stone' : 'andesite');
    grid.set(x, ground, z, 'grass_block');
    if (hashNoise(x, z, 3) > 0.012) continue;
    for (let y = 1; y < 6; y++) grid.set(x, ground + y, z, 'oak_log');
    for (let leaf = 0; leaf < 75; leaf++) {
      if (hashNoise(x, z, leaf) < 0.7)
        grid.set(
          x - 2 + (leaf % 5),
          ground + 5 + Math.floor(leaf / 25),
          z - 2 + (Math.floor(leaf / 5) % 5),
          'oak_leaves',
        );
    }
  }
  return grid;
}

/** Runs in the page. */
function installProbe(): void {
  const seen: Probe = { draws: 0, triangles: 0, longestTask: 0 };
  Object.assign(window, { probe: seen });
  new PerformanceObserver((tasks) => {
    seen.longestTask = Math.max(seen.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  const { prototype } = WebGL2RenderingContext;
  prototype.drawElements = new Proxy(Reflect.get(prototype, 'drawElements'), {
    apply(draw, context, call: [number, number, number, number]): void {
      seen.draws += 1;
      seen.triangles = Math.max(seen.triangles, call[1] / 3);
      Reflect.apply(draw, context, call);
    },
  });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function measure(url: string): Promise<void> {
  const shop = { url };
  const grid = landscape();
  const { id, slug } = await publishProduct(shop, await openStudio(shop), {
    file: await writeSchematic(grid, 'Hills'),
    pictures: 1,
  });
  const params = { id };
  while (!(await apiFor(shop)('GET /api/products/{id}', { params })).hasPreview) await sleep(100);
  const { items } = await apiFor(shop)('GET /api/products/{id}/previews', { params });

  const browser = await chromium.launch({ executablePath: findChromium({ prefersShell: true }) });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${url}/products/${slug}`);
    await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
    await page.evaluate(installProbe);
    const opening = await timed(async () => {
      await page.getByRole('button', { name: 'View in 3D' }).click();
      await page.waitForFunction(() => probe.draws > 0);
    });
    await sleep(2000);
    const opened = await page.evaluate(() => probe);
    await sleep(2000);
    const rested = await page.evaluate(() => probe);
    const turning = await timed(async () => {
      for (let turn = 0; turn < TURNS; turn++) {
        await page.getByRole('application').press('ArrowLeft');
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    });
    console.table({
      Blocks: grid.countFilled(),
      'Scene, KB': Math.round((items[0]?.sizeBytes ?? 0) / 1000),
      Triangles: opened.triangles,
      'Click to first draw, ms': opening,
      'Longest task while opening, ms': Math.round(opened.longestTask),
      'Draws in 2 s at rest': rested.draws - opened.draws,
      'Key press to frame, ms': Math.round(turning / TURNS),
    });
  } finally {
    await browser.close();
  }
}

async function measureNewDemo(): Promise<void> {
  const dataDir = await temporaryDirectory();
  const demo = await startServerProcess(['--demo'], { DATA_DIR: dataDir, RATE_LIMITS: 'off' });
  try {
    await measure(demo.url);
  } finally {
    await demo.stop();
    await removeDirectory(dataDir);
  }
}

const [demoUrl] = process.argv.slice(2);
await (demoUrl ? measure(demoUrl) : measureNewDemo());
