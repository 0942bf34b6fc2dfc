import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { removeDirectory } from '../tests/support/databases';
import { apiFor, mailTo } from '../tests/support/http';
import type { PostgresServer } from '../tests/support/postgres-server';
import { runBlockyard, startServerProcess } from '../tests/support/processes';
import { listedProduct, type Catalogue, type CatalogueProduct } from './catalogue';
import type { Target } from './driver';

export interface BenchShop extends Target {
  /** In the catalogue's order: product 1 comes first. */
  products: (CatalogueProduct & { id: string; slug: string })[];
  /** Stops the server, and throws unless `blockyard audit` passes on what it left. */
  close(options: { audit: boolean }): Promise<void>;
}

interface ShopPlan {
  directory: string;
  catalogue: Catalogue;
  size: number;
  /** Null for the embedded database. */
  postgres: PostgresServer | null;
}

export const RUN_DATABASE = 'run';

/** A fresh copy of a seeded shop. Seeding takes minutes, so each catalogue is loaded once and kept. */
export async function openBenchShop(plan: ShopPlan): Promise<BenchShop> {
  const { directory, catalogue, size, postgres } = plan;
  const listed = Array.from({ length: size }, (_, at) => listedProduct(catalogue, at + 1));
  const seedName = await ensureSeeded(plan, listed.map((product) => JSON.stringify(product)).join('\n'));

  const DATA_DIR = join(directory, 'run');
  await removeDirectory(DATA_DIR);
  await cp(join(directory, seedName), DATA_DIR, { recursive: true });
  await postgres?.query('postgres', `drop database if exists ${RUN_DATABASE} with (force)`);
  await postgres?.query(
    'postgres',
    `create database ${RUN_DATABASE} template ${seedName} strategy file_copy`,
  );
  const settings = { DATA_DIR, DATABASE_URL: postgres?.urlOf(RUN_DATABASE) ?? '', RATE_LIMITS: 'off' };
  const server = await startServerProcess(['--demo'], settings);
  const ids = await (postgres ? readIds(postgres) : listIds(server));

  return {
    url: server.url.replace('localhost', '127.0.0.1'),
    pids: postgres ? [server.pid, postgres.pid()] : [server.pid],
    products: listed.map((product, at) => ({ ...product, id: '', slug: '', ...ids[at] })),
    async settle() {
      // The sandbox's outbox answers only once the queue is empty.
      await mailTo(server, 'nobody@example.com');
      while (postgres && (await postgres.query(RUN_DATABASE, JOBS_LEFT)).length > 0) await sleep(50);
    },
    async close({ audit }) {
      const { stderr } = await server.stop();
      if (stderr) console.error(`The server logged:\n${stderr.slice(0, 2000)}`);
      if (audit) await runOrThrow(['audit'], settings);
    },
  };
}

const JOBS_LEFT = `select from pgboss.job where name = 'jobs' and state < 'completed' and start_after <= now() limit 1`;

async function ensureSeeded({ directory, size, postgres }: ShopPlan, lines: string): Promise<string> {
  const digest = createHash('sha256').update(lines).digest('hex').slice(0, 8);
  const name = `${postgres ? 'server' : 'embedded'}_${size}_${digest}`;
  if (existsSync(join(directory, name))) return name;

  console.error(`Seeding ${size} products, once…`);
  const [file, DATA_DIR] = [join(directory, `${name}.jsonl`), join(directory, `${name}.new`)];
  await writeFile(file, lines);
  await removeDirectory(DATA_DIR);
  await postgres?.query('postgres', `drop database if exists ${name} with (force)`);
  await postgres?.query('postgres', `create database ${name}`);
  await runOrThrow(['seed', file], { DATA_DIR, DATABASE_URL: postgres?.urlOf(name) ?? '' });
  await rename(DATA_DIR, join(directory, name));
  return name;
}

async function runOrThrow(args: string[], settings: Record<string, string>): Promise<void> {
  const { code, stdout, stderr } = await runBlockyard(args, settings);
  if (code !== 0) throw new Error(`blockyard ${args.join(' ')} failed:\n${stdout}${stderr}`);
}

/** Ids rise in the order of loading. */
function readIds(postgres: PostgresServer): Promise<{ id: string; slug: string }[]> {
  const depot = `select id from studios where slug = 'benchmark-depot'`;
  return postgres.query(
    RUN_DATABASE,
    `select id, slug from products where studio_id = (${depot}) order by id`,
  );
}

/** The embedded database can be read only through its server. */
async function listIds(server: { url: string }): Promise<{ id: string; slug: string }[]> {
  const api = apiFor(server);
  const depot = await api('GET /api/studios/{id}', { params: { id: 'benchmark-depot' } });
  const ids: { id: string; slug: string }[] = [];
  while (ids.length < depot.products) {
    const query = { studioId: depot.id, limit: 100, offset: ids.length };
    const { items } = await api('GET /api/products', { query });
    ids.push(...items.map(({ id, slug }) => ({ id, slug })));
  }
  return ids.sort((first, second) => (first.id < second.id ? -1 : 1));
}
