import { mkdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { program } from 'commander';
import { startPostgres, type PostgresServer } from '../tests/support/postgres-server';
import { ownCatalogue } from './catalogue';
import { measureDashboard } from './dashboard';
import { measure } from './driver';
import { measureFloor } from './floor';
import { measureLargeFile } from './large-file';
import { loadPeerCatalogue, measurePeer } from './peer';
import { DASHBOARD_LINES, LARGE, printFigures, printTargets, rowName, SMALL, type Results } from './report';
import { openBenchShop, RUN_DATABASE, type BenchShop } from './shop';
import { workloads } from './workloads';

const everyWork = [...Object.keys(workloads), 'large-file', 'dashboard'];
const reads = ['list', 'detail', 'search'];
const commaList = (text: string): string[] => text.split(',');

program
  .name('npm run bench --')
  .argument('[peer]', "the folder of Vendure's harness, to measure it in the same run")
  .option('--seconds <n>', 'how long each workload is measured', Number, 10)
  .option('--only <works>', 'which to run', commaList, everyWork)
  .option('--shops <shops>', 'which to run them on', commaList, ['small', 'large', 'embedded'])
  .option('--dir <folder>', 'where seeded shops are kept between runs', join(tmpdir(), 'blockyard-bench'))
  .parse();
const { seconds, only, shops, dir } = program.opts<{
  seconds: number;
  only: string[];
  shops: string[];
  dir: string;
}>();
const [peerFolder] = program.args;
const peer = peerFolder
  ? { folder: resolve(peerFolder), workDirectory: join(tmpdir(), 'blockyard-peer') }
  : null;
const catalogue = peer ? await loadPeerCatalogue(peer) : ownCatalogue;
const results: Results = { rows: new Map() };

/** What the peer's harness gives its own database. */
const postgresSettings = {
  shared_buffers: '512MB',
  work_mem: '32MB',
  random_page_cost: '1.1',
  jit: 'off',
  max_parallel_workers_per_gather: '0',
};

async function withShop(
  size: number,
  postgres: PostgresServer | null,
  { audit }: { audit: boolean },
  work: (shop: BenchShop) => Promise<void>,
): Promise<void> {
  const shop = await openBenchShop({ directory: resolve(dir), catalogue, size, postgres });
  await work(shop).finally(() => shop.close({ audit }));
}

async function compare(size: number, postgres: PostgresServer | null, works: string[]): Promise<void> {
  const chosen = Object.entries(workloads).filter(([name]) => works.includes(name) && only.includes(name));
  const names = chosen.map(([name]) => name);
  if (chosen.length === 0) return;
  await withShop(size, postgres, { audit: names.includes('purchase') }, async (shop) => {
    for (const [name, workload] of chosen) {
      const row = rowName(postgres ? 'Blockyard' : 'Blockyard, embedded', name, size);
      console.error(`${row}…`);
      results.rows.set(row, await measure(shop, await workload(shop, catalogue.inputs(size)), seconds));
    }
  });
  if (!peer || !postgres) return;
  console.error(`Vendure, ${size} products…`);
  for (const [name, figures] of await measurePeer(peer, size, names, seconds)) {
    results.rows.set(rowName('Vendure', name, size), figures);
  }
}

async function measureStudioWork(postgres: PostgresServer): Promise<void> {
  if (!only.includes('large-file') && !only.includes('dashboard')) return;
  // The dashboard's history is written without entitlements, which the audit would miss.
  await withShop(SMALL, postgres, { audit: false }, async (shop) => {
    console.error('A large file and the dashboard…');
    if (only.includes('large-file')) results.largeFileMiB = (await measureLargeFile(shop)).addedMiB;
    if (!only.includes('dashboard')) return;
    const bySize = await measureDashboard(
      shop,
      postgres.urlOf(RUN_DATABASE),
      [...DASHBOARD_LINES],
      seconds / 2,
    );
    for (const [lines, figures] of bySize)
      results.rows.set(rowName('Blockyard', 'dashboard', lines), figures);
  });
}

await mkdir(dir, { recursive: true });
const postgres = await startPostgres(resolve(dir, 'postgres'), postgresSettings);
try {
  results.rows.set('Bare HTTP', await measureFloor(seconds / 2));
  if (shops.includes('small')) await compare(SMALL, postgres, everyWork);
  if (shops.includes('large')) await compare(LARGE, postgres, reads);
  if (shops.includes('small')) await measureStudioWork(postgres);
  if (shops.includes('embedded')) await compare(SMALL, null, [...reads, 'purchase']);
} finally {
  await postgres.stop();
  printFigures(results);
  printTargets(results);
}
